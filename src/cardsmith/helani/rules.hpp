// A deal of Helani's game, the rules it is played under, and a position in it.
#pragma once

#include <array>
#include <cstdint>

#include "cardsmith/helani/grid.hpp"

namespace cardsmith::helani {

inline constexpr int kMaxCost = 1'000'000;

/// A cost for each card, a start card and an end card.
class Deal {
 public:
  using Costs = std::array<int, kCards>;  ///< In pack order.

  /// Throws std::invalid_argument if the two cards are the same or a cost is not 0 to kMaxCost.
  Deal(Card start, Card end, const Costs& costs);

  Card start() const { return start_; }
  Card end() const { return end_; }
  int cost(Card card) const { return costs_[card.index()]; }
  const Costs& costs() const { return costs_; }

  friend bool operator==(const Deal& a, const Deal& b) {
    return a.start_ == b.start_ && a.end_ == b.end_ && a.costs_ == b.costs_;
  }

 private:
  Card start_;
  Card end_;
  Costs costs_;
};

enum class Opponent : std::uint8_t {
  greedy,   ///< Helani takes the dearest unused neighbour.
  perfect,  ///< She takes whichever is worst for the player.
  none,     ///< The player lays every card.
};

/// Which of several equally dear cards greedy Helani takes.
enum class Ties : std::uint8_t {
  worst,  ///< The one worst for the player.
  first,  ///< The earliest in pack order.
  last,   ///< The latest in pack order.
};

struct Rules {
  Opponent opponent = Opponent::greedy;
  Ties ties = Ties::worst;
  bool count_start = false;  ///< Whether totals include the start card's cost.
};

enum class Side : std::uint8_t { player, helani };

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
  CardSet dearest;
  int top = -1;
  for (const Card card : free) {
    if (deal.cost(card) > top) top = deal.cost(card), dearest = {};
    if (deal.cost(card) == top) dearest |= card;
  }
  if (rules.ties == Ties::worst) return dearest;
  return rules.ties == Ties::first ? dearest.first() : dearest.last();
}

}  // namespace cardsmith::helani
