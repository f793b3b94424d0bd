// The game's commands, and the options that they share.
#pragma once

#include <string_view>

#include "cardsmith/clock/play.hpp"
#include "command/options.hpp"

namespace cardsmith::clock {

command::Command solve_command();
command::Command explain_command();
command::Command deal_command();
command::Command odds_command();
command::Command judge_command();
command::Command submission_command();
command::Command package_command();

inline constexpr command::Option kRules{
    "--rules", "classic|relaxed",
    "Relaxed allows one draw after the fourth king (default: classic)"};

inline constexpr const char* kDeckNote =
    "A deck is 52 cards, such as TS, listed from the bottom: the last is dealt first.";

inline Rules chosen_rules(const command::Arguments& arguments) {
  return arguments.choice<Rules>(kRules);
}

}  // namespace cardsmith::clock
