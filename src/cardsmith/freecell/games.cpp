#include "cardsmith/freecell/games.hpp"

#include <array>
#include <stdexcept>

#include "cardsmith/freecell/search.hpp"
#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::freecell {
namespace {

using namespace patience;

std::optional<Line> winning_line(const tableau::Rules& /*rules*/, const Position& position,
                                 Goal goal, Budget& budget) {
  const Deal deal(position);
  std::optional<Moves> moves = find_win(deal, budget);
  if (!moves) return std::nullopt;
  return Line{goal == Goal::brief ? shortened(deal, *moves, budget) : std::move(*moves)};
}

tableau::Rules with_cells(int cells) {
  return {{.name = "FreeCell",
           .columns = {7, 7, 7, 7, 6, 6, 6, 6},
           .build = Build::alternate_colours,
           .cells = cells},
          winning_line};
}

}  // namespace

const patience::Rules& rules(int cells) {
  static const std::array<tableau::Rules, kMostCells> all{with_cells(1), with_cells(2),
                                                          with_cells(3), with_cells(4)};
  if (cells < 1 || cells > kMostCells)
    throw std::invalid_argument("FreeCell has from 1 to 4 cells");
  return all[cells - 1];
}

}  // namespace cardsmith::freecell
