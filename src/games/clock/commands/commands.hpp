// The game's commands, and the options that they share.
#pragma once

#include <functional>

#include "cardsmith/clock/play.hpp"
#include "command/chosen_deals.hpp"
#include "games/clock/order.hpp"

namespace cardsmith::clock {

command::Command solve_command();
command::Command explain_command();
command::Command play_command();
command::Command deal_command();
command::Command odds_command();
command::Command judge_command();
command::Command submission_command();
command::Command package_command();

inline constexpr command::Option kRules{
    "--rules", "classic|relaxed",
    "Relaxed allows one draw after the fourth king (default: classic)"};
inline constexpr command::Option kOrder{
    "--order", "bottom|dealt|piles",
    "How a deck is listed: from the bottom (default), as dealt, or by piles"};

inline constexpr const char* kDeckNote =
    "A deck is 52 cards, such as TS, listed from the bottom: the last is dealt first.\n"
    "It may also be 13 labelled piles, such as \"7: 4H TS KD 2C\", top card first.";

inline Rules chosen_rules(const command::Arguments& arguments) {
  return arguments.choice<Rules>(kRules);
}

/// Visits the deck that --number names, or those chosen from a file.
void visit_decks(const command::Choice& choice,
                 const std::function<void(const command::Chosen<Deck>&)>& visit);

}  // namespace cardsmith::clock
