// The story of a failed run: the game and its first mistake.
#pragma once

#include "command/judge_result.hpp"
#include "games/helani/judge/judge.hpp"

namespace cardsmith::helani {

command::Account account_of(const Trial& trial, const Slip& slip);

}  // namespace cardsmith::helani
