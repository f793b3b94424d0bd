// The pack as a grid of 4 suits by 13 ranks that wraps both ways.
#pragma once

#include <array>
#include <cstdint>

#include "cardsmith/cards/card_set.hpp"

namespace cardsmith::helani {
namespace detail {

/// Each card moved one step, wrapping round. Constant time.
constexpr CardSet suit_up(CardSet cards) {
  return CardSet::from_bits(cards.bits() << kRanks | cards.bits() >> (kCards - kRanks));
}
constexpr CardSet suit_down(CardSet cards) {
  return CardSet::from_bits(cards.bits() >> kRanks | cards.bits() << (kCards - kRanks));
}
constexpr CardSet rank_up(CardSet cards) {
  constexpr std::uint64_t kKings = 0x8004002001000;
  return CardSet::from_bits((cards.bits() & ~kKings) << 1 | (cards.bits() & kKings) >> 12);
}
constexpr CardSet rank_down(CardSet cards) {
  constexpr std::uint64_t kAces = 0x8004002001;
  return CardSet::from_bits((cards.bits() & ~kAces) >> 1 | (cards.bits() & kAces) << 12);
}

/// Every card one step from any of these. Constant time.
constexpr CardSet around(CardSet cards) {
  return suit_up(cards) | suit_down(cards) | rank_up(cards) | rank_down(cards);
}

/// `from`, and all it leads to by steps on `open` cards. One pass for each step of distance.
constexpr CardSet flood(CardSet from, CardSet open) {
  for (CardSet before; before != from;) {
    before = from;
    from |= around(from) & open;
  }
  return from;
}

}  // namespace detail

/// The four cards one step from this one. Constant time.
inline CardSet neighbours(Card card) {
  static constexpr auto kNeighbours = [] {
    std::array<CardSet, kCards> table{};
    for (const Card each : CardSet::pack()) table[each.index()] = detail::around(each);
    return table;
  }();
  return kNeighbours[card.index()];
}

}  // namespace cardsmith::helani
