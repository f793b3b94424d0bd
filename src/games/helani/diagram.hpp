// A diagram of Helani's game.
#pragma once

#include <string>

#include "cardsmith/helani/game.hpp"
#include "draw/svg.hpp"

namespace cardsmith::helani {

/// The grid of costs with the game's path on it, finished or not, as a self-contained SVG file.
/// With no title, the game's name is used.
std::string diagram(const Game& game, draw::Frame frame);

}  // namespace cardsmith::helani
