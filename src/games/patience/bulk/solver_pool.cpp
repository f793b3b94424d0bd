#include "games/patience/bulk/solver_pool.hpp"

#include <algorithm>
#include <utility>

#include "parallel/abandoned.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace cardsmith::patience {
namespace {

// The searches get what is left after the program itself, and an eighth of the limit for the
// threads' stacks and queues and for the allocator's slack.
constexpr std::uint64_t kProgramMegabytes = 16;
constexpr std::uint64_t kMegabytesForEachThread = 64;

/// Small tables that were freed may still count against the program, while a large one is made.
/// Call it under a lock: where another allocator has replaced glibc's, the first call is not
/// safe beside a second.
void give_back_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace

class SolverPool::Lease {
 public:
  Lease(SolverPool& pool, std::uint64_t bytes) : pool_(pool), bytes_(bytes) {
    const std::lock_guard turn(pool.turn_);
    std::unique_lock lock(pool.mutex_);
    pool.room_freed_.wait(lock, [&] { return pool.free_ >= bytes; });
    pool.free_ -= bytes;
    if (bytes > pool.share()) give_back_freed_memory();
  }
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() {
    const std::lock_guard lock(pool_.mutex_);
    pool_.free_ += bytes_;
    pool_.room_freed_.notify_one();
  }

 private:
  SolverPool& pool_;
  std::uint64_t bytes_;
};

SolverPool::SolverPool(const Resources& resources)
    : positions_(resources.positions.value_or(Limits().positions)),
      on_search_(resources.on_search),
      threads_(
          static_cast<int>(std::clamp<std::uint64_t>(resources.megabytes / kMegabytesForEachThread,
                                                     1, parallel::threads_for(resources.jobs)))),
      room_((resources.megabytes - resources.megabytes / 8 - kProgramMegabytes) << 20),
      free_(room_) {}

std::vector<Solution> SolverPool::solve_each(const std::vector<Game>& games) {
  std::vector<Solution> solutions;
  parallel::OrderedMap<Solution> map(
      threads_, [&](Solution solution) { solutions.push_back(std::move(solution)); }, kBacklog);
  for (const Game& game : games) map.submit([&](int /*thread*/) { return solve(game); });
  map.drain();
  return solutions;
}

Solution SolverPool::search(Method method, const Game& game) {
  const auto should_stop = [this, has_begun = false]() mutable {
    if (std::exchange(has_begun, true) && on_search_ != nullptr) on_search_(Limits::kBetweenChecks);
    return parallel::is_abandoned();
  };
  for (std::uint64_t bytes = share();; bytes = std::min(4 * bytes, room_)) {
    const Lease lease(*this, bytes);
    Solution solution = method(game, {positions_, bytes, should_stop});
    if (solution.shortage == Shortage::bytes && bytes < room_) continue;
    const std::lock_guard lock(mutex_);
    // A glance gives up by a limit of its own, which no option raises.
    if (solution.shortage != Shortage::positions || solution.positions >= positions_)
      ++shortages_[solution.shortage];
    return solution;
  }
}

std::uint64_t SolverPool::short_of(Shortage shortage) const {
  const std::lock_guard lock(mutex_);
  return shortages_.contains(shortage) ? shortages_.at(shortage) : 0;
}

}  // namespace cardsmith::patience
