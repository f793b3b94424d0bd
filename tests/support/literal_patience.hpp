// The slowest and most obvious search of a game that builds.
#pragma once

#include <cstddef>
#include <optional>

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::testing {

/// It asks the rules about every move of every card to every place, and takes no two positions for
/// the same unless each copy of each card lies in the same place. Gives nothing if there are more
/// positions than that.
std::optional<bool> literally_wins(const patience::Rules& rules, const patience::Position& start,
                                   std::size_t most_positions);

}  // namespace cardsmith::testing
