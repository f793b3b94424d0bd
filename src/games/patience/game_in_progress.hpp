// A game of FreeCell as fc-solve and PySolFC write it after some moves.
#pragma once

#include "games/patience/written_board.hpp"

namespace cardsmith::patience {

/// Each cell is a run, and so is each column; either may be empty. They hold all 52 cards.
std::variant<Position, Misfit> arranged_in_progress(const Shape& shape, const Runs& runs);

}  // namespace cardsmith::patience
