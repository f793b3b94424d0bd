// The search for Pyramid.
#pragma once

#include <optional>

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::pyramid {

/// As `Rules::search`, with so many redeals to come. The line holds only the pairs. Each is to be
/// removed as early as it can be, and every king as soon as it is in play.
std::optional<patience::Line> best_pairs(const patience::Shape& shape,
                                         const patience::Position& position, int redeals,
                                         patience::Goal goal, patience::Budget& budget);

}  // namespace cardsmith::pyramid
