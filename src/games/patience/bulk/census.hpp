// Counts how many deals can be won.
#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "cardsmith/patience/solver.hpp"

namespace cardsmith::patience {

struct Census {
  std::uint64_t won = 0;
  std::uint64_t lost = 0;
  std::uint64_t unknown = 0;
  /// The lost deals that have a count, by the cards that they leave.
  std::map<int, std::uint64_t> by_left = {};

  std::uint64_t deals() const { return won + lost + unknown; }
  Census& operator+=(const Census& more);

  friend bool operator==(const Census&, const Census&) = default;
};

/// Counts `outcome_of(0)` to `outcome_of(count - 1)`, which it calls from several threads. `so_far`
/// is given the count of the first deals as it grows, and several times a second if it does not.
Census take_census(std::uint64_t count, const std::function<Outcome(std::uint64_t)>& outcome_of,
                   int threads, const std::function<void(const Census&)>& so_far);

/// The nth shuffle of a simulation, from the bottom. Every order is as likely as any other.
Pile random_packs(int packs, std::uint64_t seed, std::uint64_t nth);
/// The deal of that shuffle.
Position random_deal(const Shape& shape, std::uint64_t seed, std::uint64_t nth);

}  // namespace cardsmith::patience
