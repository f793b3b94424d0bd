#include "cardsmith/golf/search/table_graph.hpp"

#include <algorithm>
#include <utility>

#include "cardsmith/patience/search/bits.hpp"

namespace cardsmith::golf {
namespace {

using namespace patience;

/// With more, the inner tables of one outer table would not fit the nearest cache.
constexpr int kInnerColumns = 3;

TableGraph graph_of(const Shape& shape, PlaceSet part) {
  struct Arrival {
    PlaceSet filled;
    std::uint16_t from;
    std::uint16_t place;
  };
  TableGraph graph;
  graph.tables.push_back({part, std::popcount(part)});
  std::size_t from = 0;
  for (int cards = std::popcount(part) - 1; cards >= 0; --cards) {
    std::vector<Arrival> arrivals;
    for (; from < graph.tables.size(); ++from) {
      const PlaceSet filled = graph.tables[from].filled;
      for (PlaceSet rest = filled; rest != 0;) {
        const int place = pop_lowest(rest);
        if ((shape.places[place].covered_by & filled) != 0) continue;
        arrivals.push_back({filled - only(place), static_cast<std::uint16_t>(from),
                            static_cast<std::uint16_t>(place)});
      }
    }
    std::stable_sort(arrivals.begin(), arrivals.end(),
                     [](const Arrival& a, const Arrival& b) { return a.filled < b.filled; });
    for (const Arrival& arrival : arrivals) {
      if (graph.tables.back().filled != arrival.filled)
        graph.tables.push_back(
            {arrival.filled, cards, static_cast<std::uint32_t>(graph.steps.size())});
      graph.steps.push_back(
          {arrival.from, static_cast<std::uint16_t>(graph.tables.size() - 1), arrival.place});
      graph.tables.back().end_step = graph.steps.size();
    }
  }
  return graph;
}

}  // namespace

int TableGraph::find(PlaceSet filled) const {
  filled &= tables.front().filled;
  const auto wanted = std::pair(-std::popcount(filled), filled);
  const auto is_before = [&](const Table& table) {
    return std::pair(-table.cards, table.filled) < wanted;
  };
  return static_cast<int>(std::partition_point(tables.begin(), tables.end(), is_before) -
                          tables.begin());
}

Tables tables_of(const Shape& shape) {
  PlaceSet inner = 0;
  for (int place = 0; place < std::ssize(shape.places); ++place) {
    if (shape.in_rows || shape.places[place].line < kInnerColumns) inner |= only(place);
  }
  return {graph_of(shape, below(static_cast<int>(shape.places.size())) - inner),
          graph_of(shape, inner)};
}

}  // namespace cardsmith::golf
