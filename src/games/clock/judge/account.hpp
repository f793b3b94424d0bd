// The story of a failed run: the deck that went wrong.
#pragma once

#include "command/judge_result.hpp"
#include "games/clock/judge/trial.hpp"

namespace cardsmith::clock {

command::Account account_of(const Trial& trial, const Decks& decks);

}  // namespace cardsmith::clock
