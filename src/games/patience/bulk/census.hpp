// Counts how many deals can be won.
#pragma once

#include <cstdint>
#include <functional>

#include "games/patience/bulk/solver_pool.hpp"
#include "parallel/stream.hpp"

namespace cardsmith::patience {

struct Census {
  std::uint64_t won = 0;
  std::uint64_t lost = 0;
  std::uint64_t unknown = 0;

  std::uint64_t deals() const { return won + lost + unknown; }

  friend bool operator==(const Census&, const Census&) = default;
};

/// Decides `game_at(0)` to `game_at(count - 1)`. It calls `game_at` from several threads.
Census take_census(std::uint64_t count, const std::function<Game(std::uint64_t)>& game_at,
                   SolverPool& pool, const parallel::OnProgress& on_progress);

/// The nth shuffle of a simulation, from the bottom. Every order is as likely as any other.
Pile random_packs(int packs, std::uint64_t seed, std::uint64_t nth);
/// The deal of that shuffle.
Position random_deal(const Shape& shape, std::uint64_t seed, std::uint64_t nth);

}  // namespace cardsmith::patience
