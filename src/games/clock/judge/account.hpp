// The story of a failed run: the deck that went wrong.
#pragma once

#include "games/clock/judge/trial.hpp"
#include "judge/commands/judge_result.hpp"

namespace cardsmith::clock {

judge::Account account_of(const Trial& trial, const Decks& decks);

}  // namespace cardsmith::clock
