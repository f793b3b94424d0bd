// Games of FreeCell and Klondike that are small enough for the oracle to finish.
#pragma once

#include <algorithm>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/patience/position.hpp"
#include "games/patience/bulk/census.hpp"

namespace cardsmith::testing {

/// The low cards are at home, and the others are dealt to a few columns and to the talon, if the
/// game has one. So few columns leave little room, and many of these are lost.
inline patience::Position small_deal(const patience::Shape& shape, std::uint64_t nth) {
  Random random(nth);
  const bool has_talon = shape.talon() > 0;
  patience::Position position;
  position.cells.resize(shape.cells);
  const int ranks = has_talon ? 4 + random.below(3) : 4 + shape.cells / 2 + random.below(2);
  for (int suit = 0; suit < kSuits; ++suit) {
    for (int rank = kRanks - ranks - random.below(2); rank-- > 0;)
      position.gone |= Card(Suit(suit), Rank(rank));
  }
  position.table.resize(has_talon ? 2 + random.below(3) : 3 + random.below(2) - shape.cells / 3);
  for (const Card card : patience::random_packs(1, 2, nth)) {
    if (position.gone.contains(card)) continue;
    const bool is_drawn = has_talon && random.below(2) == 0;
    (is_drawn ? position.talon
              : position.table[random.below(static_cast<int>(position.table.size()))])
        .push_back(card);
  }
  for (const patience::Pile& column : position.table) {
    for (std::size_t i = 1; has_talon && i < column.size(); ++i)
      position.face_down |= column[i - 1];
  }
  return position;
}

}  // namespace cardsmith::testing
