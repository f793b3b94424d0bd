// What a game must say about itself, so that a manuscript's examples of it can be checked.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command/command.hpp"
#include "text/input.hpp"

namespace cardsmith::check {

/// Where best play starts from.
enum class From : std::uint8_t { start, last_move };

/// An example counts as the last of these that it has a finding for.
enum class Status : std::uint8_t { right, undecided, wrong, unreadable };

struct Ruling {
  Status status;
  std::string cause = {};
};

/// Follows the game of one example.
class Referee {
 public:
  Referee() = default;
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  /// Why a word of the line could not be a move in any position, if one could not. Unless the game
  /// says otherwise, a move is a card.
  virtual std::optional<std::string> stray_word(std::string_view moves) const;
  /// Plays a line that has no such word. Throws std::invalid_argument, naming the move and the rule
  /// it breaks.
  virtual void play(std::string_view moves) = 0;
  /// Every right way to write the outcome, with `solve`'s first. None if the search gave up.
  /// `is_counted` says that the claim has a number, and not only a word.
  virtual std::vector<std::string> outcome(From from, bool is_counted) = 0;
  /// Sentences that show why it is so, for an author who thought otherwise.
  virtual std::string evidence(From from) = 0;
  /// Every right way to write how the table stands, with no more play.
  virtual std::vector<std::string> standing() const = 0;
  /// Judges the claim that these moves win from here, and no others do. A cause reads after "but".
  virtual Ruling judge_only(std::string_view /*moves*/) {
    return {Status::unreadable, "this game has no such claim"};
  }
};

/// How an example gives its deal: by number, or else written out.
struct Dealing {
  std::optional<std::string> number;
  text::Source text;
};

struct Checker {
  std::string_view game;
  /// Those that may follow the game's name.
  std::vector<command::Option> options;
  /// One of each form that an outcome may take.
  std::vector<std::string_view> outcomes;
  /// Throws UsageError for the options, and otherwise as `deal_of` does.
  std::function<std::unique_ptr<Referee>(const command::Arguments&, const Dealing&)> start;
};

/// The games that an example may name.
struct Checkers {
  std::vector<Checker> listed;
  /// For a name that ends in ".toml". Throws text::InputError or std::system_error.
  std::function<Checker(const std::string& path)> of_rules_file = nullptr;
};

}  // namespace cardsmith::check
