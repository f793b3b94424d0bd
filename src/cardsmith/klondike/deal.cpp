#include "cardsmith/klondike/deal.hpp"

#include <utility>

namespace cardsmith::klondike {

Deal::Deal(const patience::Position& position, int draw)
    : start_{position.gone,
             CardSet::pack() - position.gone - position.on_table(),
             {},
             {},
             Talon(position)},
      draw_(draw) {
  for (const patience::Pile& column : position.table) {
    if (column.empty()) {
      ++start_.spaces;
      continue;
    }
    floor_ |= column.front();
    Card head = column.front();
    CardSet run = head;
    CardSet beneath = head;
    for (std::size_t at = 1; at < column.size(); ++at) {
      const Card card = column[at];
      if (position.face_down.contains(column[at - 1]) ||
          !tableau::children(column[at - 1]).contains(card)) {
        under_[card.index()] = run;
        depth_[card.index()] = depth(head) + run.size();
        for (const Card lower : beneath) {
          if (lower.suit() == card.suit() && lower < card) blockers_ |= card;
        }
        start_.face_down |= std::exchange(run, {});
        all_heads_ |= std::exchange(head, card);
      }
      run |= card;
      beneath |= card;
    }
    start_.heads |= head;
  }
  all_heads_ -= floor_ & tableau::kKings;
  start_.heads -= floor_ & tableau::kKings;
}

}  // namespace cardsmith::klondike
