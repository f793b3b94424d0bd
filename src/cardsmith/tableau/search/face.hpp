// A card as the general search sees it: every copy is the same, and ranks count from the base.
#pragma once

#include <cstdint>

#include "cardsmith/patience/ranks.hpp"

namespace cardsmith::tableau {

/// Four times the card's height, plus the index of its suit.
using Face = std::uint8_t;

inline constexpr int kKingsHeight = kRanks - 1;

constexpr Face face_at(int height, int suit) { return static_cast<Face>(height * kSuits + suit); }
constexpr int height_of(Face face) { return face / kSuits; }
constexpr int suit_of(Face face) { return face % kSuits; }

constexpr Face face_of(Card card, Rank base) {
  return face_at(patience::height(card, base), index(card.suit()));
}

constexpr bool fits(Face card, Face on, patience::Build build) {
  return height_of(on) == height_of(card) + 1 &&
         patience::suits_agree(build, Suit(suit_of(card)), Suit(suit_of(on)));
}

}  // namespace cardsmith::tableau
