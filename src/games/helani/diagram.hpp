// A diagram of Helani's game.
#pragma once

#include <string>
#include <string_view>

#include "cardsmith/helani/game.hpp"

namespace cardsmith::helani {

/// The grid of costs with the game's path on it, finished or not, as a self-contained SVG file.
/// The title may be any bytes; if it is empty, the game's name is used.
std::string diagram(const Game& game, std::string_view title);

}  // namespace cardsmith::helani
