// The numbers, bullets and marks that books put among their moves.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/manuscript.hpp"

namespace cardsmith::check {

/// Leaves only the moves of "1. 6S", "Move 2: draw", "#3 7H" and "8S!?".
std::string without_marks(std::string_view moves);

/// The same, and also of "- 8S" and "1 6S 2 draw".
void drop_numbering(std::vector<Line>& moves);

}  // namespace cardsmith::check
