// Exact values and best play from any position, by the cheapest method that fits the game.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "cardsmith/helani/search/duel.hpp"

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

  std::uint64_t nodes() const { return forced_nodes_ + (duel_ ? duel_->nodes() : 0); }

 private:
  std::optional<Value> extend_without_duel(Position at, std::vector<Card>& path);
  Value duel_value(Position at);
  Card pick_worth(Position at, Value worth);
  Duel& duel();

  Limits limits_;
  std::optional<Deal> deal_;
  Rules rules_;
  std::unique_ptr<Duel> duel_;  // made, and told of the deal, only when needed
  bool duel_has_deal_ = false;
  std::uint64_t forced_nodes_ = 0;
};

}  // namespace cardsmith::helani
