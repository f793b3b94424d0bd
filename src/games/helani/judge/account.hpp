// The story of a failed run: the game and its first mistake.
#pragma once

#include "games/helani/judge/judge.hpp"
#include "judge/commands/judge_result.hpp"

namespace cardsmith::helani {

judge::Account account_of(const Trial& trial, const Slip& slip);

}  // namespace cardsmith::helani
