// How the cards of one pack relate when they are built down in alternate colours, and up at home
// from the aces. These are sets of bits, for the searches.
#pragma once

#include "cardsmith/cards/card_set.hpp"

namespace cardsmith::tableau {

/// Bit n of `ranks` is the rank whose index is n.
constexpr CardSet in_every_suit(std::uint64_t ranks) {
  return CardSet::from_bits(ranks * (CardSet::pack().bits() / ((1U << kRanks) - 1)));
}
constexpr CardSet all_of(Rank rank) { return in_every_suit(1U << index(rank)); }
/// The cards of the lowest so many ranks.
constexpr CardSet ranks_below(int count) { return in_every_suit((1U << count) - 1); }

inline constexpr CardSet kAces = all_of(Rank::ace);
inline constexpr CardSet kKings = all_of(Rank::king);

/// The same ranks, so many suits further on. In pack order the colours alternate.
constexpr CardSet turned(CardSet cards, int suits) {
  const int shift = suits * kRanks;
  return CardSet::from_bits(cards.bits() << shift | cards.bits() >> (kCards - shift));
}

/// One rank up, or down, in the same suit.
constexpr CardSet raised(CardSet cards) { return CardSet::from_bits((cards - kKings).bits() << 1); }
constexpr CardSet lowered(CardSet cards) { return CardSet::from_bits((cards - kAces).bits() >> 1); }

constexpr CardSet below_in_suit(Card card) {
  return CardSet::from_bits(CardSet(card).bits() - CardSet(Card(card.suit(), Rank::ace)).bits());
}

/// A card's twin has its rank and its colour. On the table, the two can do the same things.
constexpr CardSet twins(CardSet cards) { return turned(cards, 2); }
constexpr CardSet either_twin(CardSet cards) { return cards | twins(cards); }
constexpr CardSet both_twins(CardSet cards) { return cards & twins(cards); }

/// The cards that fit on any of these, and those that any of these fit on.
constexpr CardSet children(CardSet cards) { return lowered(turned(either_twin(cards), 1)); }
constexpr CardSet parents(CardSet cards) { return raised(turned(either_twin(cards), 1)); }

/// The cards that are next to go home.
constexpr CardSet due(CardSet home) { return (raised(home) | kAces) - home; }

/// The last card of each suit that went home.
constexpr CardSet tops_of(CardSet home) { return home - lowered(home); }

/// Of the cards that are due or at home, those that the table can do without: both their children,
/// and the children of those, are at home or due. Where a winning line would put one of all these
/// on the table, it can go home instead, and only others of them could have lain on it. So a spare
/// card can be sent home, and none of them need ever come back. Other cards in the set mean
/// nothing.
constexpr CardSet spare(CardSet home) {
  const auto above = [](CardSet cards) { return raised(cards) | kAces; };
  const CardSet ready = above(home);
  return above(turned(both_twins(ready), 1)) & above(above(twins(ready)));
}

}  // namespace cardsmith::tableau
