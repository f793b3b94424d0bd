// The search for games with no talon, whose ranks wrap.
#pragma once

#include <optional>

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::golf {

/// As `Rules::search`, for a table in columns.
std::optional<patience::Line> walk(const patience::Position& position, patience::Goal goal,
                                   patience::Budget& budget);

}  // namespace cardsmith::golf
