// The moves that a search of FreeCell has yet to try.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "cardsmith/patience/move.hpp"
#include "cardsmith/patience/search/budgeted.hpp"

namespace cardsmith::freecell {

/// A move from the layout with this number.
struct Branch {
  std::uint32_t from;
  patience::Move move;
};

/// A queue with a list for each cost. Most of what goes in never comes out, so a push is made as
/// cheap as it can be.
class Frontier {
 public:
  explicit Frontier(patience::Budget& budget) : links_(1, budget) { links_.reserve(kFirstLinks); }

  bool empty() const { return size_ == 0; }

  void push(int cost, Branch branch) {
    const int list = std::min(cost / kCostsInList, kLists - 1);
    links_.emplace_back() = {branch, firsts_[list]};
    firsts_[list] = static_cast<std::uint32_t>(links_.size() - 1);
    cheapest_ = std::min(cheapest_, list);
    ++size_;
  }

  /// The newest of the cheapest.
  Branch pop() {
    while (firsts_[cheapest_] == 0) ++cheapest_;
    const Link link = links_[firsts_[cheapest_]];
    firsts_[cheapest_] = link.next;
    --size_;
    return link.branch;
  }

 private:
  static constexpr int kCostsInList = 8;
  static constexpr int kLists = 2048;
  /// Enough for most deals.
  static constexpr int kFirstLinks = 2048;

  struct Link {
    Branch branch;
    std::uint32_t next;
  };

  /// The first is not used, so that 0 can end a list.
  patience::BudgetedVector<Link> links_;
  std::array<std::uint32_t, kLists> firsts_{};
  int cheapest_ = kLists;
  std::size_t size_ = 0;
};

}  // namespace cardsmith::freecell
