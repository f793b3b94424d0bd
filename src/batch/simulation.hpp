// Plays random decks of Clock Patience, to set an experiment beside the exact odds.
#pragma once

#include <array>
#include <cstdint>

#include "batch/clock_kernel.hpp"
#include "batch/stream.hpp"
#include "cardsmith/clock/play.hpp"

namespace cardsmith::batch {

struct Experiment {
  std::uint64_t decks = 0;
  std::uint64_t seed = 0;
  clock::Rules rules = clock::Rules::classic;
};

struct Tally {
  /// Classic games, by the count of cards exposed.
  std::array<std::uint64_t, kCards + 1> exposed{};
  /// Under the relaxed rules: wins by drawing from the fullest pile, and by the best draw.
  std::uint64_t fullest_pile_wins = 0;
  std::uint64_t best_draw_wins = 0;

  friend bool operator==(const Tally&, const Tally&) = default;
};

/// The tally depends on the experiment alone.
Tally simulate(const Experiment& experiment, int jobs, const OnProgress& on_progress,
               const ClockKernel& kernel = usable_kernels().front());

struct Interval {
  double low;
  double high;
};

/// Wilson's 95% confidence interval for a chance, which stays sound for rare and unseen outcomes.
Interval confidence_interval(std::uint64_t hits, std::uint64_t trials);

}  // namespace cardsmith::batch
