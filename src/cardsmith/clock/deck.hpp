// A deck for Clock Patience and the piles it is dealt into.
#pragma once

#include "cardsmith/cards/pack.hpp"

namespace cardsmith::clock {

/// A pile is named by the rank that leads to it: ace for one o'clock, king for the centre.
inline constexpr Rank kCentre = Rank::king;
inline constexpr int kPileSize = 4;

/// A pack, with the places that Clock deals its cards to.
class Deck : public Pack {
 public:
  using Pack::Pack;
  explicit Deck(const Pack& pack) : Pack(pack) {}

  /// The card dealt to a pile at a depth from 0 (top) to 3 (bottom).
  Card dealt(Rank pile, int depth) const { return cards()[place(pile, depth)]; }

  /// Where that card is listed. Dealing starts from the end of the list.
  static constexpr int place(Rank pile, int depth) {
    return depth * kRanks + index(kCentre) - index(pile);
  }
};

}  // namespace cardsmith::clock
