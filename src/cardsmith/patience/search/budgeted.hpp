// Containers whose memory counts against a search's budget.
#pragma once

#include <memory>
#include <vector>

#include "cardsmith/patience/search/budget.hpp"

namespace cardsmith::patience {

template <class T>
struct Budgeted {
  using value_type = T;

  // NOLINTNEXTLINE(bugprone-sizeof-expression): a deque also allocates pointers
  static constexpr std::uint64_t kBytesEach = sizeof(T);

  Budgeted(Budget& charged) : budget(&charged) {}
  template <class Other>
  Budgeted(Budgeted<Other> other) : budget(other.budget) {}

  /// It refuses a container that 32 bits could not index.
  T* allocate(std::size_t count) {
    if (count >= UINT32_MAX) throw Budget::Exhausted{Shortage::bytes};
    budget->reserve(count * kBytesEach);
    return std::allocator<T>().allocate(count);
  }
  void deallocate(T* items, std::size_t count) {
    std::allocator<T>().deallocate(items, count);
    budget->release(count * kBytesEach);
  }

  friend bool operator==(Budgeted, Budgeted) = default;

  Budget* budget;
};

template <class T>
using BudgetedVector = std::vector<T, Budgeted<T>>;

}  // namespace cardsmith::patience
