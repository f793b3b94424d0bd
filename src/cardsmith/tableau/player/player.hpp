// The player of any game that has a description.
#pragma once

#include <memory>

#include "cardsmith/patience/player/player.hpp"
#include "cardsmith/patience/rules.hpp"

namespace cardsmith::tableau {

std::unique_ptr<patience::Player> general_player(const patience::Rules& rules);

}  // namespace cardsmith::tableau
