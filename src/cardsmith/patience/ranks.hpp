// How cards follow each other, in a column and at home. Not installed.
#pragma once

#include "cardsmith/patience/description.hpp"

namespace cardsmith::patience {

/// 0 for the rank that starts a home, and up to 12 for the one that counts as the king.
constexpr int height(Card card, Rank base) {
  return (index(card.rank()) - index(base) + kRanks) % kRanks;
}

/// The first copy of the next card of the suit, up or down. After the king comes the ace.
constexpr Card above(Card card) { return {card.suit(), Rank((index(card.rank()) + 1) % kRanks)}; }
constexpr Card beneath(Card card) {
  return {card.suit(), Rank((index(card.rank()) + kRanks - 1) % kRanks)};
}

constexpr bool suits_agree(Build build, Suit a, Suit b) {
  if (build == Build::alternate_colours) return is_red(a) != is_red(b);
  if (build == Build::same_colour) return is_red(a) == is_red(b);
  return build == Build::any_suit || (a == b) == (build == Build::same_suit);
}

/// Whether a card may lie on another in a column.
constexpr bool fits(Card card, Card on, Build build, Rank base) {
  return height(on, base) == height(card, base) + 1 && suits_agree(build, card.suit(), on.suit());
}

}  // namespace cardsmith::patience
