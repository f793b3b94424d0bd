// The searches for games with a talon: one pass over every table, as earliest.hpp explains. Each
// gives the line that leaves the fewest cards and, among those, makes the fewest draws.
#pragma once

#include "cardsmith/golf/games.hpp"
#include "cardsmith/golf/search/table_graph.hpp"

namespace cardsmith::golf {

/// For seven columns of up to five cards.
patience::Line sweep_columns(Variant variant, const patience::Position& position,
                             patience::Budget& budget);

/// For any shape with few enough tables to list.
patience::Line sweep(const patience::Shape& shape, const TableGraph& graph, Variant variant,
                     const patience::Position& position, patience::Budget& budget);

}  // namespace cardsmith::golf
