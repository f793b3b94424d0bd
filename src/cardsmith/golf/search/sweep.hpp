// The search for games with a talon: one pass over every table.
#pragma once

#include "cardsmith/golf/games.hpp"
#include "cardsmith/golf/search/table_graph.hpp"

namespace cardsmith::golf {

/// The line that leaves the fewest cards and, among those, makes the fewest draws.
patience::Line sweep(const patience::Shape& shape, const Tables& tables, Variant variant,
                     const patience::Position& position, patience::Budget& budget);

}  // namespace cardsmith::golf
