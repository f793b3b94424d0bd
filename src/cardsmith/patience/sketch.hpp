// Positions as people compose them: only the cards that are still in play.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "cardsmith/patience/position.hpp"

namespace cardsmith::patience {

/// A table's columns or rows, in which a place may be empty. Empty places and lines at the end may
/// be left out.
using Sketch = std::vector<std::vector<std::optional<Card>>>;

/// Rows are whole. A column ends with its last card.
Sketch sketch_of(const Shape& shape, const Position& position);

/// The position with this table, and with all else from `beside`. Every card that neither of them
/// has in play is gone. Throws as `validate` does.
Position composed(const Shape& shape, const Sketch& table, Position beside = {});

/// Whether each of its lines has as many places as it is dealt cards.
template <class Line>
bool has_dealt_lengths(const Shape& shape, const std::vector<Line>& table) {
  return std::equal(table.begin(), table.end(), shape.lengths.begin(), shape.lengths.end(),
                    [](const Line& line, int length) { return std::ssize(line) == length; });
}

/// Whether some pack is dealt so.
bool is_as_dealt(const Shape& shape, const Position& position);

/// A card that was not dealt where it lies, and that no move could have put there. If there is one,
/// no deal leads to the position.
std::optional<Card> misplaced(const Shape& shape, const Position& position);

}  // namespace cardsmith::patience
