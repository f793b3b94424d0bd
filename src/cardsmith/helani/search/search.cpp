#include "cardsmith/helani/search/search.hpp"

namespace cardsmith::helani {

void Search::set_deal(const Deal& deal, Rules rules) {
  if (deal_ == deal && rules.opponent == rules_.opponent && rules.ties == rules_.ties) return;
  deal_ = deal;
  rules_ = rules;
  table_ = {};
}

CardSet Search::picks(Position at) const {
  const CardSet free = at.free_neighbours();
  return at.turn == Side::player ? free : helanis_picks(*deal_, rules_, free);
}

Value Search::probe(Position at, Value budget) {
  const Card end = deal_->end();
  if (at.head == end) return 0;
  if (++nodes_ % 8192 == 0 && limits_.should_stop && limits_.should_stop()) throw SearchStopped();
  const bool mine = at.turn == Side::player;
  const Value last = weight_of(deal_->cost(end));
  if (last > budget || (mine && at.free_neighbours().contains(end))) return last;
  at.unused = flood(at.head, at.unused) - at.head;
  if (!at.unused.contains(end)) return kDeadEnd;
  Bounds& known = table_[at.unused.bits() * 128 + at.head.index() * 2 + (mine ? 1 : 0)];
  if (known.low > budget) return known.low;
  if (known.high <= budget) return known.high;
  std::vector<Card> order(picks(at).begin(), CardSet::end());
  std::sort(order.begin(), order.end(), [&](Card a, Card b) {
    return (neighbours(a) & at.unused).size() < (neighbours(b) & at.unused).size();
  });
  Value best = mine ? kDeadEnd : 0;
  for (const Card pick : order) {
    const Value weight = weight_of(deal_->cost(pick));
    const Value v =
        std::min(kDeadEnd, weight + probe(at.after(pick, rules_.opponent), budget - weight));
    best = mine ? std::min(best, v) : std::max(best, v);
    if (mine == (best <= budget)) break;
  }
  return (best <= budget ? known.high : known.low) = best;
}

Value Search::value(Position at) {
  Bounds bounds;
  for (Value budget = 0; bounds.low < bounds.high;) {
    const Value v = probe(at, budget);
    (v <= budget ? bounds.high : bounds.low) = v;
    budget = bounds.high == kDeadEnd ? std::min(kDeadEnd - 1, bounds.low * 5 / 4)
                                     : (bounds.low + bounds.high - 1) / 2;
  }
  return bounds.high;
}

Card Search::pick_worth(Position at, Value worth) {
  for (const Card pick : picks(at)) {
    const Position next = at.after(pick, rules_.opponent);
    const Value rest = worth - weight_of(deal_->cost(pick));
    if (worth == kDeadEnd         ? value(next) == kDeadEnd
        : at.turn == Side::player ? probe(next, rest) <= rest
                                  : probe(next, rest - 1) >= rest)
      return pick;
  }
  return picks(at).first();
}

Value Search::extend(Position at, std::vector<Card>& path) {
  const Value whole = value(at);
  for (Value rest = whole; rest != kDeadEnd && rest > 0;) {
    path.push_back(pick_worth(at, rest));
    rest -= weight_of(deal_->cost(path.back()));
    at = at.after(path.back(), rules_.opponent);
  }
  return whole;
}

}  // namespace cardsmith::helani
