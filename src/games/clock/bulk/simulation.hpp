// Plays random decks of Clock Patience, to set an experiment beside the exact odds.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <numeric>

#include "cardsmith/clock/play.hpp"
#include "games/clock/bulk/kernel.hpp"

namespace cardsmith::clock {

struct Experiment {
  std::uint64_t decks = 0;
  std::uint64_t seed = 0;
  Rules rules = Rules::classic;
  /// How many of the seed's decks come before these.
  std::uint64_t skipped = 0;
};

struct Tally {
  /// Classic games, by the count of cards exposed.
  std::array<std::uint64_t, kCards + 1> exposed{};
  /// Under the relaxed rules: wins by drawing from the fullest pile, and by the best draw.
  std::uint64_t fullest_pile_wins = 0;
  std::uint64_t best_draw_wins = 0;

  std::uint64_t decks() const {
    return std::accumulate(exposed.begin(), exposed.end(), std::uint64_t{0});
  }

  friend bool operator==(const Tally&, const Tally&) = default;
};

/// The tally depends on the experiment alone. `so_far` is given that of the first decks, as it
/// grows.
Tally simulate(const Experiment& experiment, int jobs,
               const std::function<void(const Tally&)>& so_far,
               const Kernel& kernel = usable_kernels().front());

}  // namespace cardsmith::clock
