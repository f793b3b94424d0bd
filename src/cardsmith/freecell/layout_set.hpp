// The positions that a search of FreeCell has met.
#pragma once

#include <deque>

#include "cardsmith/freecell/layout.hpp"
#include "cardsmith/patience/search/hash_index.hpp"

namespace cardsmith::freecell {

/// Numbers its layouts from 0, in the order that they were added.
class LayoutSet {
 public:
  explicit LayoutSet(patience::Budget& budget) : layouts_(budget), index_(budget) {}

  const Layout& operator[](std::uint32_t number) const { return layouts_[number]; }

  /// Returns false if it is already there.
  bool add(const Layout& layout) {
    const std::uint32_t next = index_.size();
    const auto is_it = [&](std::uint32_t number) { return layouts_[number].on == layout.on; };
    if (index_.number_of(layout.hash(), is_it) != next) return false;
    layouts_.push_back(layout);
    return true;
  }

 private:
  std::deque<Layout, patience::Budgeted<Layout>> layouts_;
  patience::HashIndex index_;
};

}  // namespace cardsmith::freecell
