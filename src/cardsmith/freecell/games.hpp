// FreeCell: send all 52 cards home, with the help of a few cells that hold one card each.
#pragma once

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::freecell {

inline constexpr int kMostCells = 4;

/// 8 columns, all face up. Nothing comes back from home. Throws std::invalid_argument unless
/// `cells` is from 1 to 4.
const patience::Rules& rules(int cells = kMostCells);

}  // namespace cardsmith::freecell
