#include "cardsmith/golf/search/sweep.hpp"

#include <vector>

#include "cardsmith/golf/search/earliest.hpp"
#include "cardsmith/patience/search/bits.hpp"
#include "cardsmith/patience/search/budget.hpp"

namespace cardsmith::golf {

using namespace patience;

Line sweep(const Shape& shape, const TableGraph& graph, Variant variant, const Position& position,
           Budget& budget) {
  const Timetable timetable(position.talon, variant);
  const auto card_at = [&](int place) { return position.at(shape.places[place]); };
  const int start = graph.find(filled_places(shape, position));
  budget.spend(graph.size());
  budget.reserve(graph.size() * sizeof(Earliest));
  std::vector<Earliest> tables(graph.size(), kUnreachable);
  tables[start] = timetable.at_start(position.top);

  for (const TableGraph::Run& run : graph.runs()) {
    const int rank = index(card_at(run.place).rank());
    for (const TableGraph::Steps steps : run.steps) {
      // All are read before any is written, so that no read has to wait for a write.
      std::array<Earliest, std::tuple_size_v<TableGraph::Steps>> found;
      for (std::size_t i = 0; i < steps.size(); ++i)
        found[i] = earlier(tables[steps[i].to], timetable.taking(rank, tables[steps[i].from]));
      for (std::size_t i = 0; i < steps.size(); ++i) tables[steps[i].to] = found[i];
    }
  }

  int best = graph.size() - 1;
  while (tables[best][kReached] == kNever) --best;
  for (int table = best; table >= 0 && graph.cards(table) == graph.cards(best); --table)
    best = tables[table][kReached] < tables[best][kReached] ? table : best;
  const auto arrivals = [&](int table) {
    std::vector<Arrival> all;
    for (PlaceSet taken = graph.filled(start) - graph.filled(table); taken != 0;) {
      const int place = pop_lowest(taken);
      if (const int from = graph.find(graph.filled(table) | only(place)); from >= 0)
        all.push_back({from, card_at(place)});
    }
    return all;
  };
  return {moves_to(best, tables.data(), timetable, arrivals), graph.cards(best)};
}

}  // namespace cardsmith::golf
