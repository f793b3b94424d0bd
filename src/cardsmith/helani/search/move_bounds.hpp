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
  /// A lower bound on this card and the rest of the game. Exact if there are no such replies.
  std::uint32_t at_least;
  /// The lower, the sooner the card is tried. Above 0.
  std::uint32_t order;
};

class MoveBounds {
 public:
  void set_deal(const Deal& deal, Rules rules);

  /// For a card that `side` lays. The end card, always free, is not among `seen.exits`.
  const MoveBound& of(Side side, Card card, Neighbourhood seen) const {
    return table_[static_cast<int>(side)][card.index()][seen.exits];
  }

 private:
  std::array<std::array<std::array<MoveBound, kExitSets>, kCards>, 2> table_;
};

}  // namespace cardsmith::helani
