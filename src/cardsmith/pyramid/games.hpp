// Pyramid: clear the table by removing kings, and pairs that total 13.
#pragma once

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::pyramid {

inline constexpr int kMostPasses = 3;

/// Rows of 1 to 7, and a talon of 24 that may be gone through so many times. The talon's top and
/// the waste's top are both in play. Throws std::invalid_argument unless `passes` is from 1 to 3.
const patience::Rules& rules(int passes = kMostPasses);

/// The same, but the talon and the waste must go too, and their cards count among those left.
const patience::Rules& clearing_all(int passes = kMostPasses);

}  // namespace cardsmith::pyramid
