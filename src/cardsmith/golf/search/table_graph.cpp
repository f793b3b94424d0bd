#include "cardsmith/golf/search/table_graph.hpp"

#include <algorithm>
#include <utility>

#include "cardsmith/patience/search/bits.hpp"

namespace cardsmith::golf {

using namespace patience;

TableGraph::TableGraph(const Shape& shape, PlaceSet part) : slots_(1 << 16) {
  add({part, std::popcount(part)});
  for (int first = 0, end = 1; first < end; first = std::exchange(end, size())) {
    for (PlaceSet places = part; places != 0;) {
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

std::vector<TableGraph::Arrival> TableGraph::arrivals(int table) const {
  std::vector<Arrival> all;
  for (PlaceSet empty = tables_[0].filled - tables_[table].filled; empty != 0;) {
    const int place = pop_lowest(empty);
    if (const int from = find(tables_[table].filled | only(place)); from >= 0)
      all.push_back({from, place});
  }
  return all;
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

Tables tables_of(const Shape& shape) {
  // With more, the inner tables of one outer table would not fit the nearest cache.
  constexpr int kInnerColumns = 4;
  PlaceSet inner = 0;
  for (int place = 0; place < std::ssize(shape.places); ++place) {
    if (shape.in_rows || shape.places[place].line < kInnerColumns) inner |= only(place);
  }
  Tables tables{{shape, below(static_cast<int>(shape.places.size())) - inner}, {shape, inner}};
  for (int table = 0; table < tables.outer.size(); ++table)
    tables.outer_arrivals.push_back(tables.outer.arrivals(table));
  return tables;
}

}  // namespace cardsmith::golf
