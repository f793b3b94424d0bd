// What a simulation found, to set beside the exact odds.
#pragma once

#include <array>
#include <cstdint>

#include "cardsmith/cards/card.hpp"
#include "text/figures.hpp"

namespace cardsmith::clock {

struct Simulation {
  std::uint64_t decks = 0;
  std::uint64_t seed = 0;
  std::uint64_t skipped = 0;
  /// Classic games, by the count of cards exposed.
  std::array<text::Estimate, kCards + 1> exposed{};
  /// Under the relaxed rules only.
  text::Estimate fullest_pile_win = {};
  text::Estimate best_draw_win = {};
};

}  // namespace cardsmith::clock
