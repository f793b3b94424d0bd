// The exact search.
#pragma once

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <vector>

#include "cardsmith/helani/limits.hpp"
#include "cardsmith/helani/search/value.hpp"

namespace cardsmith::helani {

class Search {
 public:
  explicit Search(Limits limits) : limits_(std::move(limits)) {}
  void set_deal(const Deal& deal, Rules rules);
  Value value(Position at);
  Card pick_worth(Position at, Value worth);
  Value extend(Position at, std::vector<Card>& path);
  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Bounds {
    Value low = 0;
    Value high = kDeadEnd;
  };
  Value probe(Position at, Value budget);
  CardSet picks(Position at) const;

  Limits limits_;
  std::optional<Deal> deal_;
  Rules rules_;
  std::unordered_map<std::uint64_t, Bounds> table_;
  std::uint64_t nodes_ = 0;
};

}  // namespace cardsmith::helani
