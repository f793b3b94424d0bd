// The player of Pyramid.
#pragma once

#include <memory>

#include "cardsmith/patience/player/player.hpp"
#include "cardsmith/patience/rules.hpp"
#include "cardsmith/pyramid/layout.hpp"

namespace cardsmith::pyramid {

std::unique_ptr<patience::Player> new_player(const patience::Rules& rules, Clear clear);

}  // namespace cardsmith::pyramid
