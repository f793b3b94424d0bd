// How the rules move a game on. Nothing here checks its arguments, and nothing in `detail` is part
// of the library's promise: use `Game`.
#pragma once

#include "cardsmith/helani/grid.hpp"
#include "cardsmith/helani/rules.hpp"

namespace cardsmith::helani::detail {

/// All that the rest of a game depends on.
struct Position {
  Card head;       ///< The last card of the path.
  CardSet unused;  ///< The cards not on the path.
  Side turn = Side::player;

  static Position opening(const Deal& deal) {
    return {deal.start(), CardSet::pack() - deal.start(), Side::player};
  }

  CardSet free_neighbours() const { return neighbours(head) & unused; }

  /// The position after the side to move lays `pick`, which is not checked.
  Position after(Card pick, Opponent opponent) const {
    const bool hers_next = turn == Side::player && opponent != Opponent::none;
    return {pick, unused - pick, hers_next ? Side::helani : Side::player};
  }
};

/// The picks among `free` that Helani's rule allows her. Linear in the size of `free`.
inline CardSet helanis_picks(const Deal& deal, Rules rules, CardSet free) {
  if (rules.opponent != Opponent::greedy || !free.has_several()) return free;
  CardSet most_expensive;
  int top = -1;
  for (const Card card : free) {
    if (deal.cost(card) > top) {
      top = deal.cost(card);
      most_expensive = {};
    }
    if (deal.cost(card) == top) most_expensive |= card;
  }
  if (rules.ties == Ties::worst) return most_expensive;
  return rules.ties == Ties::first ? most_expensive.first() : most_expensive.last();
}

}  // namespace cardsmith::helani::detail
