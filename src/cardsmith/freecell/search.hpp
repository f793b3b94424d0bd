// Decides a game of FreeCell, and makes its win shorter.
#pragma once

#include <optional>

#include "cardsmith/freecell/deal.hpp"
#include "cardsmith/patience/search/budget.hpp"

namespace cardsmith::freecell {

/// None of these changes a verdict, so the tests try other values.
struct Prunings {
  /// A card that will never be missed goes home as soon as it can.
  bool safe_cards = true;
  /// A search that has kept so many positions starts again, in the easier game of twins.hpp.
  std::uint32_t mixed_twins_after = 1000;
};

/// Nothing if there is no win. To leave only so many cards counts as one.
std::optional<patience::Moves> find_win(const Deal& deal, patience::Budget& budget,
                                        Prunings prunings = {}, int most_left = 0);

patience::Moves shortened(const Deal& deal, const patience::Moves& win, patience::Budget& budget);

}  // namespace cardsmith::freecell
