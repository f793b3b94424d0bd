#include "cardsmith/freecell/deal.hpp"

#include <algorithm>
#include <utility>

#include "cardsmith/freecell/survey.hpp"

namespace cardsmith::freecell {

Deal::Deal(const patience::Position& position)
    : start{{}, position.gone, {}},
      columns(static_cast<int>(position.table.size())),
      cells(static_cast<int>(position.cells.size())) {
  start.on.fill(kHome);
  for (const std::optional<Card> held : position.cells) {
    if (!held) continue;
    start.on[held->index()] = kCell;
    start.free |= *held;
  }
  for (const patience::Pile& column : position.table) {
    Support support = kFloor;
    Beneath under;
    for (const Card card : column) {
      const int rank = index(card.rank());
      if (support == kFloor) {
        under.cost += cost::on_floor(rank);
      } else if (!tableau::children(card_in(support)).contains(card)) {
        under.cost += cost::misfit(rank, under.lowest_rank);
      }
      beneath[card.index()] = under;
      under = {under.cost + cost::run(rank, rank, under.lowest_rank),
               std::min(rank, under.lowest_rank)};
      start.on[card.index()] = std::exchange(support, static_cast<Support>(card.index()));
    }
    start.free |= card_in(support);
  }
}

}  // namespace cardsmith::freecell
