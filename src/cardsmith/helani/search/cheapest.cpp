#include "cardsmith/helani/search/cheapest.hpp"

#include <algorithm>

namespace cardsmith::helani {

// Bellman-Ford, in waves. On 52 cards it beats keeping a heap.
ValueByCard cheapest_ways(const Deal& deal, CardSet open) {
  ValueByCard rest;
  rest.fill(kDeadEnd);
  rest[deal.end().index()] = 0;
  for (CardSet wave = deal.end(); !wave.empty();) {
    std::uint64_t improved = 0;
    for (const Card card : wave) {
      const Value through = weight_of(deal.cost(card)) + rest[card.index()];
      for (const Card before : neighbours(card)) {
        improved |= static_cast<std::uint64_t>(through < rest[before.index()]) << before.index();
        rest[before.index()] = std::min(rest[before.index()], through);
      }
    }
    wave = CardSet::from_bits(improved) & open;
  }
  return rest;
}

// Every card weighs something, so a cheapest way never comes back to one.
Value extend_alone(const Deal& deal, Position at, std::vector<Card>& path) {
  const ValueByCard rest = cheapest_ways(deal, at.unused);
  const Value whole = rest[at.head.index()];
  while (whole != kDeadEnd && at.head != deal.end()) {
    path.push_back(*std::find_if(at.free_neighbours().begin(), CardSet::end(), [&](Card pick) {
      return weight_of(deal.cost(pick)) + rest[pick.index()] == rest[at.head.index()];
    }));
    at = at.after(path.back(), Opponent::none);
  }
  return whole;
}

}  // namespace cardsmith::helani
