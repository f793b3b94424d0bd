// Exact values and best play from any position, by the cheapest method that fits the game.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "cardsmith/helani/search/alpha_beta.hpp"

namespace cardsmith::helani {

class Search {
 public:
  explicit Search(Limits limits) : limits_(std::move(limits)) {}

  /// Comes before any question. Earlier work is kept if nothing it rests on has changed.
  void set_deal(const Deal& deal, Rules rules);

  /// Of the rest of the game.
  Value value(Position at);

  /// Also extends `path` by best play, unless the position is lost.
  Value extend(Position at, std::vector<Card>& path);

  /// The earliest in pack order of the best picks. There must be a pick.
  Card best_pick(Position at);

  std::uint64_t nodes() const { return forced_nodes_ + (alpha_beta_ ? alpha_beta_->nodes() : 0); }

 private:
  std::optional<Value> extend_without_alpha_beta(Position at, std::vector<Card>& path);
  Value alpha_beta_value(Position at);
  Card pick_worth(Position at, Value worth);
  AlphaBeta& alpha_beta();

  Limits limits_;
  std::optional<Deal> deal_;
  Rules rules_;
  std::unique_ptr<AlphaBeta> alpha_beta_;  // made, and told of the deal, only when needed
  bool alpha_beta_has_deal_ = false;
  std::uint64_t forced_nodes_ = 0;
};

}  // namespace cardsmith::helani
