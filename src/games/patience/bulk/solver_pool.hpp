// Lets searches on several threads share one memory limit.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>

#include "cardsmith/patience/solver.hpp"
#include "parallel/ordered_map.hpp"
#include "parallel/resources.hpp"

namespace cardsmith::patience {

using parallel::Resources;

/// A search starts with an equal share of the room. If that is too little, it waits for more and
/// starts again, until it has had all of it. So no answer depends on the number of threads.
class SolverPool final : public Solver {
 public:
  /// Deals differ a thousandfold in time, so the threads must be able to get well ahead.
  static constexpr parallel::Backlog kBacklog{16};

  explicit SolverPool(const Resources& resources);

  /// How many may search at once.
  int threads() const { return threads_; }

  /// Uses all the threads.
  std::vector<Solution> solve_each(const std::vector<Game>& games) override;

  /// How many answers were unknown for this reason.
  std::uint64_t short_of(Shortage shortage) const;

 private:
  class Lease;

  std::uint64_t share() const { return room_ / threads_; }
  Solution search(Method method, const Game& game) override;

  std::uint64_t positions_;
  void (*on_search_)(std::uint64_t);
  int threads_;
  std::uint64_t room_;

  /// Held by whoever is next to get room, so that small searches cannot starve a large one.
  std::mutex turn_;
  mutable std::mutex mutex_;  // guards the members after the condition
  std::condition_variable room_freed_;
  std::uint64_t free_;
  std::map<Shortage, std::uint64_t> shortages_;
};

}  // namespace cardsmith::patience
