// Counts how many deals can be won.
#pragma once

#include <cstdint>
#include <functional>

#include "cardsmith/patience/solver.hpp"
#include "parallel/stream.hpp"

namespace cardsmith::patience {

struct Census {
  std::uint64_t won = 0;
  std::uint64_t lost = 0;
  std::uint64_t unknown = 0;

  std::uint64_t deals() const { return won + lost + unknown; }

  friend bool operator==(const Census&, const Census&) = default;
};

/// Counts `result_of(0)` to `result_of(count - 1)`, which it calls from several threads.
Census take_census(std::uint64_t count, const std::function<Result(std::uint64_t)>& result_of,
                   int threads, const parallel::OnProgress& on_progress);

/// The nth shuffle of a simulation, from the bottom. Every order is as likely as any other.
Pile random_packs(int packs, std::uint64_t seed, std::uint64_t nth);
/// The deal of that shuffle.
Position random_deal(const Shape& shape, std::uint64_t seed, std::uint64_t nth);

}  // namespace cardsmith::patience
