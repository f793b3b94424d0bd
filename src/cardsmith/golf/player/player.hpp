// The player of Golf and its kin.
#pragma once

#include <memory>

#include "cardsmith/golf/games.hpp"
#include "cardsmith/patience/player/player.hpp"

namespace cardsmith::golf {

std::unique_ptr<patience::Player> new_player(const patience::Shape& shape, Variant variant);

}  // namespace cardsmith::golf
