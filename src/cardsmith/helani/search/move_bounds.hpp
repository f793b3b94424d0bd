// What is known about laying a card, given only which of its neighbours are free. Worked out once
// for a deal, it replaces Helani's rule, the cost bound and the move ordering with one look-up.
#pragma once

#include <array>
#include <cstdint>

#include "cardsmith/helani/search/neighbourhood.hpp"
#include "cardsmith/helani/search/value.hpp"

namespace cardsmith::helani {

struct MoveBound {
  /// The other side's next picks, without those after which nothing is left to search.
  CardSet replies_to_search;
  /// The neighbours that `at_least` rests on, as a lower bound.
  CardSet zone;
  /// A lower bound on this card and the rest of the game. Exact if there are no such replies.
  std::uint32_t at_least;
  /// The part of the card's order, below, that rests on the deal.
  std::uint32_t order;
};

// The lower, the sooner a pick is tried. Both sides first try to leave the other few picks and
// little room, which keeps proofs small. The factors, here and in `set_deal`, were tuned on node
// counts, and no answer depends on them.
inline unsigned players_order(const MoveBound& bound, Neighbourhood seen) {
  return bound.order + 150 * seen.nearby;
}
inline unsigned helanis_order(const MoveBound& bound, Neighbourhood seen, bool changes_rank) {
  return bound.order + 100 * seen.opposite + (changes_rank ? 100 : 0) + (seen.may_split ? 0 : 30);
}

class MoveBounds {
 public:
  void set_deal(const Deal& deal, Rules rules);

  /// For a card that `side` lays. The end card, always free, is not among `seen.exits`.
  const MoveBound& of(Side side, Card card, Neighbourhood seen) const {
    return table_[static_cast<int>(side)][card.index()][seen.exits];
  }

  /// The cards that let Helani take `pick` after `head`: itself, and any she would have preferred.
  CardSet allowing(Card head, Card pick) const {
    return (neighbours(head) & preferred_to_[pick.index()]) | pick;
  }

 private:
  std::array<CardSet, kCards> preferred_to_;  // among the cards that share a neighbour with it
  std::array<std::array<std::array<MoveBound, kExitSets>, kCards>, 2> table_;
};

}  // namespace cardsmith::helani
