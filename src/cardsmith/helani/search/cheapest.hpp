// The game with no opponent: a shortest path.
#pragma once

#include <array>
#include <vector>

#include "cardsmith/helani/search/value.hpp"

namespace cardsmith::helani {

using ValueByCard = std::array<Value, kCards>;

/// For each card, the least it takes to go on from there to the end card by `open` cards.
ValueByCard cheapest_ways(const Deal& deal, CardSet open);

/// Extends `path` by best play from `at` when the player lays every card, and returns its value.
Value extend_alone(const Deal& deal, Position at, std::vector<Card>& path);

}  // namespace cardsmith::helani
