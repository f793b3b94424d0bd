// The whole pack, in some order.
#pragma once

#include <array>

#include "cardsmith/cards/card.hpp"

namespace cardsmith {

/// All 52 cards, each once, listed from the bottom to the top. The last is dealt first.
class Pack {
 public:
  using Cards = std::array<Card, kCards>;

  /// Throws std::invalid_argument, with the reason, if a card appears twice or is not one of
  /// the 52.
  explicit Pack(const Cards& bottom_to_top);

  /// A temporary gives a copy, so that a loop over it does not dangle.
  const Cards& cards() const& { return cards_; }
  Cards cards() const&& { return cards_; }

  friend bool operator==(const Pack& a, const Pack& b) { return a.cards_ == b.cards_; }

 private:
  Cards cards_;
};

}  // namespace cardsmith
