// What stays the same throughout a search of FreeCell.
#pragma once

#include "cardsmith/freecell/layout.hpp"
#include "cardsmith/patience/position.hpp"

namespace cardsmith::freecell {

/// What is under a card that has not moved.
struct Beneath {
  /// What those cards cost, and the card itself for lying there: see survey.hpp.
  int cost = 0;
  int lowest_rank = kRanks;
};

struct Deal {
  explicit Deal(const patience::Position& position);

  Layout start;
  int columns;
  int cells;
  /// No move puts a card where it does not fit. So a card that lies on such a place has never
  /// moved, and nor has any card under it.
  std::array<Beneath, kCards> beneath;
};

}  // namespace cardsmith::freecell
