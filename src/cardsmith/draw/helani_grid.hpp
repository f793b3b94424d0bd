// The grid of Helani's game in a terminal.
#pragma once

#include "cardsmith/draw/screen.hpp"
#include "cardsmith/helani/game.hpp"

namespace cardsmith::draw {

/// Each card over its cost, with the path, the picks now open, and a key. It fits kColumns while
/// costs have at most five digits; a longer one widens its own column.
void show_grid(Screen& screen, const helani::Game& game);

}  // namespace cardsmith::draw
