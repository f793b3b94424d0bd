#include "cardsmith/klondike/deal.hpp"

namespace cardsmith::klondike {

Deal::Deal(const patience::Position& position, int draw)
    : start_{position.gone,
             CardSet::pack() - position.gone - position.on_table(),
             position.face_down,
             {},
             Talon(position)},
      draw_(draw) {
  for (const patience::Pile& column : position.table) {
    if (column.empty()) {
      ++start_.spaces;
      continue;
    }
    floor_ |= column.front();
    std::size_t at = 0;
    for (; position.face_down.contains(column[at]); ++at) {
      const Card over = column[at + 1];
      under_[over.index()] = column[at];
      depth_[over.index()] = depth(column[at]) + 1;
      for (std::size_t i = 0; i <= at; ++i) {
        if (column[i].suit() == over.suit() && column[i] < over) blockers_ |= over;
      }
    }
    start_.heads |= column[at];
  }
  start_.heads -= floor_ & tableau::kKings;
}

}  // namespace cardsmith::klondike
