// The story of a failed run: the deck that went wrong.
#pragma once

#include "command/judge_report.hpp"
#include "games/clock/judge/judge.hpp"

namespace cardsmith::clock {

command::Account account_of(const Trial& trial, const Decks& decks);

}  // namespace cardsmith::clock
