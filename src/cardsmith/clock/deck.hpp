// A deck for Clock Patience and the piles it is dealt into.
#pragma once

#include <array>

#include "cardsmith/cards/card.hpp"

namespace cardsmith::clock {

/// A pile is named by the rank that leads to it: ace for one o'clock, king for the centre.
inline constexpr Rank kCentre = Rank::king;
inline constexpr int kPileSize = 4;

/// All 52 cards, each once, listed from the bottom of the deck to the top.
class Deck {
 public:
  using Cards = std::array<Card, kCards>;

  /// Throws std::invalid_argument, with the reason, if a card appears twice or is not of the pack.
  explicit Deck(const Cards& bottom_to_top);

  /// A temporary gives a copy, so that a loop over it does not dangle.
  const Cards& cards() const& { return cards_; }
  Cards cards() const&& { return cards_; }

  /// The card dealt to a pile at a depth from 0 (top) to 3 (bottom).
  Card dealt(Rank pile, int depth) const { return cards_[place(pile, depth)]; }

  /// Where that card is listed. Dealing starts from the end of the list.
  static constexpr int place(Rank pile, int depth) {
    return depth * kRanks + index(kCentre) - index(pile);
  }

  friend bool operator==(const Deck& a, const Deck& b) { return a.cards_ == b.cards_; }

 private:
  Cards cards_;
};

}  // namespace cardsmith::clock
