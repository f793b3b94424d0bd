// A deal of Helani's game, and the rules it is played under.
#pragma once

#include <array>
#include <cstdint>

#include "cardsmith/cards/card.hpp"

namespace cardsmith::helani {

inline constexpr int kMaxCost = 1'000'000;

/// A cost for each card, a start card and an end card.
class Deal {
 public:
  using Costs = std::array<int, kCards>;  ///< In pack order.

  /// Throws std::invalid_argument unless these are two cards of the pack and each cost is from 0
  /// to kMaxCost.
  Deal(Card start, Card end, const Costs& costs);

  Card start() const { return start_; }
  Card end() const { return end_; }
  int cost(Card card) const { return costs_[card.index()]; }
  /// A temporary gives a copy, so that a loop over it does not dangle.
  const Costs& costs() const& { return costs_; }
  Costs costs() const&& { return costs_; }

  friend bool operator==(const Deal& a, const Deal& b) {
    return a.start_ == b.start_ && a.end_ == b.end_ && a.costs_ == b.costs_;
  }

 private:
  Card start_;
  Card end_;
  Costs costs_;
};

enum class Opponent : std::uint8_t {
  greedy,   ///< Helani takes the most expensive unused neighbour.
  perfect,  ///< She takes whichever is worst for the player.
  none,     ///< The player lays every card.
};

/// Which of several equally expensive cards greedy Helani takes.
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

}  // namespace cardsmith::helani
