// The search for Pyramid.
#pragma once

#include <optional>

#include "cardsmith/patience/rules.hpp"
#include "cardsmith/pyramid/layout.hpp"

namespace cardsmith::pyramid {

/// As `Rules::search`. The line holds only the pairs. Each is to be removed as early as it can be,
/// and every king as soon as it is in play.
std::optional<patience::Line> best_pairs(const Layout& layout, patience::Goal goal,
                                         patience::Budget& budget);

}  // namespace cardsmith::pyramid
