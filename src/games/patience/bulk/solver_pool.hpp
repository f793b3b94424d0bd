// Lets searches on several threads share one memory limit.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>

#include "cardsmith/patience/solver.hpp"
#include "parallel/ordered_map.hpp"

namespace cardsmith::patience {

struct Resources {
  static constexpr std::uint64_t kLeastMegabytes = 32;

  int jobs = 1;
  /// For the whole program.
  std::uint64_t megabytes = 2048;
  /// For each deal.
  std::uint64_t positions = Limits().positions;
};

/// A search starts with an equal share of the room. If that is too little, it waits for more and
/// starts again, until it has had all of it. So no answer depends on the number of threads.
class SolverPool {
 public:
  /// Deals differ a thousandfold in time, so the threads must be able to get well ahead.
  static constexpr parallel::Backlog kBacklog{16};

  explicit SolverPool(const Resources& resources);

  /// How many may call the functions below at once.
  int threads() const { return threads_; }

  Solution solve(const Game& game) { return search(patience::solve, game); }
  Solution solve_briefly(const Game& game) { return search(patience::solve_briefly, game); }
  Solution decide(const Game& game) { return search(patience::decide, game); }

  /// How many answers were unknown for this reason.
  std::uint64_t short_of(Shortage shortage) const;

 private:
  class Lease;

  std::uint64_t share() const { return room_ / threads_; }
  Solution search(Solution (*method)(const Game&, const Limits&), const Game& game);

  std::uint64_t positions_;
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
