#include "cardsmith/freecell/games.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "cardsmith/building/rules.hpp"
#include "cardsmith/cards/names.hpp"
#include "cardsmith/freecell/search.hpp"

namespace cardsmith::freecell {
namespace {

using namespace patience;

class Rules final : public building::Rules {
 public:
  explicit Rules(int cells)
      : building::Rules(Shape::columns(8, kCards, Foundation::home).with_cells(cells)) {}

  std::optional<Line> search(const Position& position, Goal goal, Budget& budget) const override {
    const Deal deal(position);
    std::optional<Moves> moves = find_win(deal, budget);
    if (!moves) return std::nullopt;
    return Line{goal == Goal::brief ? shortened(deal, *moves, budget) : std::move(*moves)};
  }

 private:
  std::optional<std::string> objection_off_table(const Position& position,
                                                 Card card) const override {
    if (!position.gone.contains(card)) return std::nullopt;
    return rank_first(card) + " is at home, and nothing comes back from there";
  }

  std::optional<std::string> objection_to_run(const Position& position, Move move,
                                              int cards) const override {
    if (cards == 1) return std::nullopt;
    const int cells =
        static_cast<int>(std::count(position.cells.begin(), position.cells.end(), std::nullopt));
    const int spaces = building::count_spaces(position) - (move.kind == Move::Kind::space ? 1 : 0);
    if (cards <= longest_run(cells, spaces)) return std::nullopt;
    return "the run from " + rank_first(move.card) + " has " + std::to_string(cards) +
           " cards, and the empty cells and columns can move only " +
           std::to_string(longest_run(cells, spaces));
  }
};

}  // namespace

const patience::Rules& rules(int cells) {
  static const std::array<Rules, kMostCells> all{Rules(1), Rules(2), Rules(3), Rules(4)};
  if (cells < 1 || cells > kMostCells)
    throw std::invalid_argument("FreeCell has from 1 to 4 cells");
  return all[cells - 1];
}

}  // namespace cardsmith::freecell
