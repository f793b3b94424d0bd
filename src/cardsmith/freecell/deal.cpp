#include "cardsmith/freecell/deal.hpp"

#include "cardsmith/freecell/cost.hpp"

namespace cardsmith::freecell {

Deal::Deal(const patience::Position& position)
    : start{.columns = {}, .cells = {}, .home = position.gone, .free = {}},
      width(static_cast<int>(position.table.size())),
      cells(static_cast<int>(position.cells.size())) {
  for (const std::optional<Card> held : position.cells) {
    if (held) start.cells |= *held;
  }
  start.free = start.cells;
  for (int i = 0; i < width; ++i) {
    Beneath so_far;
    for (const Card card : position.table[i]) {
      const int rank = index(card.rank());
      Column column(so_far.column.run() | card, so_far.column.base());
      if (!so_far.top.empty() && !tableau::children(so_far.top).contains(card)) {
        so_far.cost += cost::kMisfit;
        column = {card, Column::base_of(card)};
        beneath[column.base()] = so_far;
      }
      so_far = {column, card, so_far.cards | card,
                so_far.cost + cost::run(rank, rank, so_far.lowest_rank),
                std::min(rank, so_far.lowest_rank)};
    }
    start.columns[i] = so_far.column;
    start.free |= so_far.top;
  }
}

}  // namespace cardsmith::freecell
