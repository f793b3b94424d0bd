#include "cardsmith/freecell/games.hpp"

#include <array>
#include <numeric>
#include <stdexcept>

#include "cardsmith/freecell/own_search.hpp"
#include "cardsmith/freecell/search.hpp"
#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::freecell {
namespace {

using namespace patience;

std::optional<Moves> winning_line(const tableau::Rules& /*rules*/, const Position& position,
                                  tableau::Wanted wanted, Budget& budget) {
  const Deal deal(position);
  std::optional<Moves> moves = find_win(deal, budget, {}, wanted.most_left);
  return moves && wanted.is_brief ? shortened(deal, *moves, budget) : moves;
}

tableau::Rules with_cells(int cells) {
  return tableau::Rules({.name = "FreeCell",
                         .columns = {7, 7, 7, 7, 6, 6, 6, 6},
                         .build = Build::alternate_colours,
                         .cells = cells},
                        winning_line);
}

}  // namespace

// It takes any cells and a few columns of any lengths, however the cards came there.
tableau::Rules::Search own_search(const Description& game) {
  const Description like_freecell{.name = game.name,
                                  .columns = game.columns,
                                  .build = Build::alternate_colours,
                                  .cells = game.cells,
                                  .full_cells = game.full_cells,
                                  .sink_kings = game.sink_kings,
                                  .dealing = game.dealing};
  const auto on_table = std::reduce(game.columns.begin(), game.columns.end(), std::int64_t{0});
  const bool fits =
      std::ssize(game.columns) <= kMostColumns && on_table + game.full_cells == kCards;
  return game == like_freecell && fits ? winning_line : nullptr;
}

const patience::Rules& rules(int cells) {
  static const std::array<tableau::Rules, kMostCells> all{with_cells(1), with_cells(2),
                                                          with_cells(3), with_cells(4)};
  if (cells < 1 || cells > kMostCells)
    throw std::invalid_argument("FreeCell has from 1 to 4 cells");
  return all[cells - 1];
}

}  // namespace cardsmith::freecell
