// The positions that a search of FreeCell has met.
#pragma once

#include <deque>
#include <utility>

#include "cardsmith/freecell/layout.hpp"
#include "cardsmith/patience/search/budgeted.hpp"

namespace cardsmith::freecell {

/// Numbers its layouts from 0, in the order that they were added. It compares whole layouts, so
/// two that share a hash are never confused.
class LayoutSet {
 public:
  explicit LayoutSet(patience::Budget& budget) : layouts_(budget), slots_(kFirstSlots, budget) {}

  const Layout& operator[](std::uint32_t number) const { return layouts_[number]; }

  /// Returns false if it is already there.
  bool add(const Layout& layout) {
    const auto hash = static_cast<std::uint32_t>(layout.hash() >> 32);
    Slot& slot = find(hash, [&](Slot full) {
      return full.hash == hash && layouts_[full.count - 1].on == layout.on;
    });
    if (slot.count != 0) return false;
    layouts_.push_back(layout);
    slot = {hash, ++size_};
    if (size_ > slots_.size() / 2) grow();
    return true;
  }

 private:
  static constexpr std::size_t kFirstSlots = 512;

  struct Slot {
    std::uint32_t hash;
    /// The layout's number plus one, or 0 in an empty slot.
    std::uint32_t count;
  };

  Slot& find(std::uint32_t hash, const auto& matches) {
    auto at = static_cast<std::size_t>(std::uint64_t{hash} * slots_.size() >> 32);
    while (slots_[at].count != 0 && !matches(slots_[at])) at = (at + 1) & (slots_.size() - 1);
    return slots_[at];
  }

  void grow() {
    const auto old = std::exchange(slots_, {2 * slots_.size(), Slot(), slots_.get_allocator()});
    for (const Slot slot : old) {
      if (slot.count != 0) find(slot.hash, [](Slot) { return false; }) = slot;
    }
  }

  std::deque<Layout, patience::Budgeted<Layout>> layouts_;
  patience::BudgetedVector<Slot> slots_;
  std::uint32_t size_ = 0;
};

}  // namespace cardsmith::freecell
