#include "cardsmith/golf/search/table_graph.hpp"

#include <algorithm>
#include <utility>

#include "cardsmith/patience/search/bits.hpp"

namespace cardsmith::golf {

using namespace patience;

TableGraph::TableGraph(const Shape& shape) : slots_(1 << 16) {
  const int cards = static_cast<int>(shape.places.size());
  add({below(cards), cards});
  for (int first = 0, end = 1; first < end; first = std::exchange(end, size())) {
    for (PlaceSet places = below(cards); places != 0;) {
      Run run{pop_lowest(places), {}};
      const PlaceSet with_covers = only(run.place) | shape.places[run.place].covered_by;
      std::size_t count = 0;
      for (int from = first; from < end; ++from) {
        const Table table = tables_[from];
        if ((table.filled & with_covers) != only(run.place)) continue;
        const std::size_t lane = count++ % Steps().size();
        Steps& steps = lane == 0 ? run.steps.emplace_back() : run.steps.back();
        const std::uint16_t to = add({table.filled - only(run.place), table.cards - 1});
        std::fill(steps.begin() + lane, steps.end(), Step{static_cast<std::uint16_t>(from), to});
      }
      if (!run.steps.empty()) runs_.push_back(std::move(run));
    }
  }
}

std::size_t TableGraph::slot_of(PlaceSet filled) const {
  std::uint16_t slot = scattered(filled) >> 48;
  while (slots_[slot] != 0 && tables_[slots_[slot] - 1].filled != filled) ++slot;
  return slot;
}

std::uint16_t TableGraph::add(Table table) {
  std::uint16_t& slot = slots_[slot_of(table.filled)];
  if (slot == 0) {
    tables_.push_back(table);
    slot = tables_.size();
  }
  return slot - 1;
}

}  // namespace cardsmith::golf
