// The commands that every patience has, and what they share.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "command/chosen_deals.hpp"
#include "games/patience/bulk/solve.hpp"
#include "games/patience/listing.hpp"
#include "games/patience/read/reader.hpp"

namespace cardsmith::patience {

/// What the options that every command has come to.
struct Setup {
  const Listing& game;
  Variant variant;
  SolverPool& pool;
  Notation notation;

  const Rules& rules() const { return *variant.rules; }
};

/// A command of whichever game it is given.
struct Verb {
  std::string_view name;
  std::string_view summary;
  /// Its own. The game's rule options and the search's limits are added.
  std::vector<command::Option> options;
  /// What follows "cardsmith GAME VERB".
  std::vector<std::string_view> examples;
  int (*run)(const command::Arguments&, const Setup&);
  bool reads_boards = false;
  /// What each of its searches is for.
  std::string_view subject = "deal";
  /// Whether its searches get only about a second, unless --effort says otherwise.
  bool (*is_hurried)(const command::Arguments&) = nullptr;
};

Verb solve_verb(const Rules& rules);
Verb explain_verb(const Shape& shape);
Verb advise_verb();
Verb play_verb();
Verb grade_verb();
Verb deal_verb(const Shape& shape);
Verb odds_verb();

Variant chosen_variant(const Listing& game, const command::Arguments& arguments);

inline constexpr command::Option kInProgress =
    command::Option{"--in-progress", "", "Take any card that a board leaves out to be gone"}
        .excluding(command::kNumber);
ReadOptions chosen_reading(const Listing& game, const command::Arguments& arguments,
                           Unknown unknown = Unknown::refused);

// These two are for games that build.
inline constexpr command::Option kFewestLeft{
    "--fewest-left", "", "Find the fewest cards that a lost deal can leave, which takes longer"};
inline constexpr command::Option kNotation{
    "--notation", "cards|standard|catalog",
    "Moves as 7H-8S (default), as 3a 12 ah, or as published FreeCell solutions have them"};
/// Throws UsageError if the game has no such notation.
Notation chosen_notation(const command::Arguments& arguments, const Shape& shape);

inline constexpr command::Option kAdviceSeed{"--seed", "S",
                                             "The seed for the games that are tried (default: 1)"};

inline std::uint64_t advice_seed(const command::Arguments& arguments) {
  return arguments.number(kAdviceSeed, 0).value_or(1);
}

/// Visits the board that --number names, or those chosen from a file.
void visit_boards(const command::Choice& choice, const Setup& setup, Unknown unknown,
                  const std::function<void(const command::Chosen<Board>&)>& visit);

/// Prints the answer for each board of the files, or of --number and --count. `progress` reads
/// after a count.
void answer_chosen(const command::Arguments& arguments, const Setup& setup, Unknown unknown,
                   std::string_view progress, const Answer& answer);

}  // namespace cardsmith::patience
