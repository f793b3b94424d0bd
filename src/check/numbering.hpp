// The numbers and bullets that books put among their moves.
#pragma once

#include <vector>

#include "check/manuscript.hpp"

namespace cardsmith::check {

/// Leaves only the moves of "1. 6S", "Move 2: draw", "#3 7H", "- 8S" and "1 6S 2 draw".
void drop_numbering(std::vector<Line>& moves);

}  // namespace cardsmith::check
