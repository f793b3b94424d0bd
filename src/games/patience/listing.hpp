// What the front ends see of a patience. All else that they need follows from its rules.
#pragma once

#include <string_view>
#include <vector>

#include "cardsmith/patience/rules.hpp"
#include "check/referee.hpp"
#include "command/command.hpp"
#include "games/request.hpp"

namespace cardsmith::patience {

struct Variant {
  const Rules* rules;
  /// A sentence on what sets it apart from the game's other variants.
  std::string_view note = {};
};

struct Listing {
  std::string_view name;
  /// The game's title, a colon, and a few words.
  std::string_view summary;
  std::string_view how_to_play;
  /// One for each choice of the option, or only one if there is no option.
  std::vector<Variant> variants;
  command::Option option = {};
  std::size_t usual = 0;

  std::string_view title() const { return summary.substr(0, summary.find(':')); }

  std::vector<command::Command> commands() const;
  check::Checker checker() const;
  games::Requests requests() const;
};

}  // namespace cardsmith::patience
