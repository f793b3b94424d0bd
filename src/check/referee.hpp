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

/// Follows the game of one example.
class Referee {
 public:
  Referee() = default;
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  /// Plays a line of moves. Throws std::invalid_argument, naming the move and the rule it breaks.
  virtual void play(std::string_view moves) = 0;
  /// Every right way to write the outcome, with `solve`'s first. None if the search gave up.
  virtual std::vector<std::string> outcome(From from) = 0;
  /// Sentences that show why it is so, for an author who thought otherwise.
  virtual std::string evidence(From from) = 0;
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
