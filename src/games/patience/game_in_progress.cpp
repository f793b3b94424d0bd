#include "games/patience/game_in_progress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/building/suits.hpp"
#include "cardsmith/cards/names.hpp"

namespace cardsmith::patience {
namespace {

/// Cards that are added to a column must fit. This also catches columns that are written across.
std::optional<Misfit> not_built(const Shape& shape, const Run& column) {
  const int dealt = shape.lengths.front();
  for (std::size_t i = dealt; i < column.cards.size(); ++i) {
    if (building::fits(column.cards[i], column.cards[i - 1])) continue;
    return Misfit{column.places[i],
                  fmt::format("{} cannot lie on {}, because only {} cards are dealt to a column",
                              rank_first(column.cards[i]), rank_first(column.cards[i - 1]), dealt)};
  }
  return std::nullopt;
}

}  // namespace

std::variant<Position, Misfit> arranged_in_progress(const Shape& shape, const Runs& runs) {
  Position position;
  Runs columns;
  for (const Run& run : runs) {
    if (run.part == Run::Part::talon)
      return Misfit{run.start, "there is a talon, but this game has none"};
    if (run.part == Run::Part::table) {
      if (auto misfit = not_built(shape, run)) return *misfit;
      columns.push_back(run);
    } else if (run.part == Run::Part::foundation) {
      for (const Card card : run.cards) position.gone |= card;
    } else if (run.cards.empty()) {
      position.cells.emplace_back();
    } else if (std::ssize(position.cells) < shape.cells) {
      position.cells.emplace_back(run.cards.front());
    } else {
      return Misfit{run.start, fmt::format("{} is in cell {}, but the game has only {}",
                                           rank_first(run.cards.front()), position.cells.size() + 1,
                                           shape.cells)};
    }
  }
  const std::size_t wanted = shape.lengths.size();
  // With too many columns, the blank lines cannot all be spaces.
  if (columns.size() > wanted)
    std::erase_if(columns, [](const Run& run) { return run.cards.empty(); });
  if (columns.size() > wanted)
    return Misfit{columns[wanted].start,
                  fmt::format("the table has {} columns, not {}", columns.size(), wanted)};
  for (const Run& column : columns) position.table.push_back(column.cards);
  position.table.resize(wanted);
  position.cells.resize(shape.cells);
  return position;
}

}  // namespace cardsmith::patience
