// Pyramid's shortest win.
#pragma once

#include "cardsmith/patience/rules.hpp"
#include "cardsmith/pyramid/layout.hpp"

namespace cardsmith::pyramid {

/// The pairs, and the kings of the stock, of a win with the fewest moves. Each is to be removed as
/// early as it can be. Requires a game that can be won.
patience::Moves shortest_win(const Layout& layout, patience::Budget& budget);

}  // namespace cardsmith::pyramid
