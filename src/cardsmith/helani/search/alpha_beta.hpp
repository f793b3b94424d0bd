// The game where both sides have choices: can the player finish within a budget?
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>

#include "cardsmith/helani/limits.hpp"
#include "cardsmith/helani/search/move_bounds.hpp"
#include "cardsmith/helani/search/proof_table.hpp"

namespace cardsmith::helani {

class AlphaBeta {
 public:
  explicit AlphaBeta(const Limits& limits)
      : should_stop_(limits.should_stop), table_(limits.table_bytes) {}

  /// Forgets all about the last deal. The opponent must not be `none`.
  void set_deal(const Deal& deal, Rules rules);

  /// A bound on the value of the rest of the game. If it is within the budget, the player can hold
  /// the game to it; if it is over, Helani can force at least that. The budget is below kDeadEnd.
  Value probe(Position at, Value budget);

  /// Probes, and tightens `known` with the result. Returns whether it was within the budget.
  bool narrow(Position at, Value budget, Bounds& known) {
    const Value bound = probe(at, budget);
    (bound <= budget ? known.at_most : known.at_least) = bound;
    return bound <= budget;
  }

  /// After a probe on the player's turn has come within its budget: the pick that did it.
  Card successful_pick() const { return successful_pick_; }

  /// Whether `Limits::should_stop` is obeyed. At first it is.
  void allow_stop(bool allowed) { may_stop_ = allowed; }

  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Node {
    CardSet free;  ///< The unused cards, without the end card.
    Card head;
    Neighbourhood seen;
  };
  class MoveSorter;

  // As `probe`, for a node whose move bound is within the budget and leaves replies to search.
  Proof players_turn(Node node, Value budget);
  Proof helanis_turn(Node node, Value budget);

  Value weight(Card card) const { return weight_[card.index()]; }
  /// From a proof about the game after `pick`, one about the pick and that game. Once laid, the
  /// pick is used in any position, so it leaves the zone.
  Proof including(Card pick, Proof rest) const {
    return {std::min(weight(pick) + rest.bound, kDeadEnd), rest.zone - pick};
  }
  Proof succeed(Card pick, Proof proof) {
    successful_pick_ = pick;
    return {proof.bound, proof.zone | pick};
  }

  std::function<bool()> should_stop_;
  bool may_stop_ = true;
  std::uint64_t nodes_ = 0;
  Card successful_pick_;

  Card end_;
  CardSet beside_end_;
  std::array<Value, kCards> weight_{};
  NeighbourhoodTable neighbourhood_of_;
  MoveBounds move_bounds_{};
  /// Holds the positions with Helani to move. The player's are one cheap step from those.
  ProofTable table_;
};

}  // namespace cardsmith::helani
