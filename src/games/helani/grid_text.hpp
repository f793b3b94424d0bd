// The grid of Helani's game in a terminal.
#pragma once

#include "cardsmith/helani/game.hpp"
#include "draw/screen.hpp"

namespace cardsmith::helani {

/// Each card over its cost, with the path, the picks now open, and a key. It fits kColumns while
/// costs have at most five digits; a longer one widens its own column.
void show_grid(draw::Screen& screen, const Game& game);

}  // namespace cardsmith::helani
