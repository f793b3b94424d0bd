// Holds a search to its limits, so that no search has to check them.
#pragma once

#include <algorithm>
#include <cstdint>

#include "cardsmith/patience/solver.hpp"

namespace cardsmith::patience {

class Budget {
 public:
  /// Thrown through the search when a limit is reached.
  struct Exhausted {
    Shortage shortage;
  };

  explicit Budget(const Limits& limits) : limits_(limits), positions_(limits.positions) {}

  /// Counts positions.
  void spend(std::uint64_t positions = 1) {
    if ((spent_ += positions) > next_check_) check();
  }
  std::uint64_t spent() const { return spent_; }
  /// For work of a fixed size that follows the answer, and must not lose it.
  void lift_limit_on_positions() { positions_ = UINT64_MAX; }

  /// Says what is proved so far: a line, or that there is no win. That is the answer, if a limit
  /// ends the search for a better one.
  void settle_for(std::optional<Line> line) { settled_.emplace(std::move(line)); }
  const std::optional<std::optional<Line>>& settled() const { return settled_; }

  /// Called before memory is taken, and after it is given back.
  void reserve(std::uint64_t bytes) {
    if (bytes > limits_.bytes - bytes_) throw Exhausted{Shortage::bytes};
    bytes_ += bytes;
  }
  void release(std::uint64_t bytes) { bytes_ -= bytes; }

 private:
  [[gnu::noinline]] void check() {
    if (spent_ > positions_) throw Exhausted{Shortage::positions};
    if (limits_.should_stop && limits_.should_stop()) throw Exhausted{Shortage::stopped};
    next_check_ = std::min(positions_, spent_ + Limits::kBetweenChecks);
  }

  const Limits& limits_;
  std::uint64_t positions_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_check_ = 0;
  std::uint64_t bytes_ = 0;
  std::optional<std::optional<Line>> settled_;
};

}  // namespace cardsmith::patience
