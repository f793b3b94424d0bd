// The odds of Clock Patience as JSON, with an experiment beside them if there was one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "cardsmith/clock/play.hpp"

namespace cardsmith::text {

/// How often something happened, and a 95% confidence interval for its chance.
struct Estimate {
  std::uint64_t count = 0;
  double rate = 0;
  double low = 0;
  double high = 0;
};

struct Simulation {
  std::uint64_t decks = 0;
  std::uint64_t seed = 0;
  /// Classic games, by the count of cards exposed.
  std::array<Estimate, kCards + 1> exposed{};
  /// Under the relaxed rules only.
  Estimate fullest_pile_win = {};
  Estimate best_draw_win = {};
};

/// One line.
std::string odds_json(clock::Rules rules, const std::optional<Simulation>& simulation);

}  // namespace cardsmith::text
