// Alpha-beta with a null window, failing soft.
//
// A card outside the region can never be laid, so dropping it changes no value, and games that
// differ only in what they left behind meet in the table. A pick whose part of the region has no
// card beside the end card is a dead end, whatever the costs and the budget.
#include "cardsmith/helani/search/alpha_beta.hpp"

#include <algorithm>

namespace cardsmith::helani {
namespace {

constexpr std::uint64_t kNodesBetweenStops = 8192;

/// Up to four picks, handed out from the lowest order up.
template <class Move>
class MoveSorter {
 public:
  MoveSorter() {}  // NOLINT(modernize-use-equals-default): leaves the picks unset, as below

  void add(const Move& pick, unsigned order) {
    picks[size_] = pick;
    orders_[size_] = order * 4 + size_;
    ++size_;
  }

  const Move* begin() const { return picks.data(); }
  const Move* end() const { return picks.data() + size_; }

  const Move* take_next() {
    const unsigned next = std::min({orders_[0], orders_[1], orders_[2], orders_[3]});
    if (next == kTaken) return nullptr;
    orders_[next % 4] = kTaken;
    return &picks[next % 4];
  }

 private:
  static constexpr unsigned kTaken = ~0U;

  union {
    std::array<Move, 4> picks;  // in a union because clearing them at every node costs 6%
  };
  std::array<unsigned, 4> orders_{kTaken, kTaken, kTaken, kTaken};
  unsigned size_ = 0;
};

}  // namespace

void AlphaBeta::set_deal(const Deal& deal, Rules rules) {
  end_ = deal.end();
  beside_end_ = neighbours(end_);
  for (const Card card : CardSet::pack()) weight_[card.index()] = weight_of(deal.cost(card));
  move_bounds_.set_deal(deal, rules);
  keys_.set_deal(deal, rules);
  table_.clear();
}

Value AlphaBeta::probe(Position at, Value budget) {
  if (at.head == end_) return 0;
  const CardSet region = detail::flood(at.head, at.unused - end_) - at.head;
  const Node node{region, at.head, neighbourhood_of_(at.head, region)};
  const bool players = at.turn == Side::player;
  const MoveBound& bound =
      move_bounds_.of(players ? Side::helani : Side::player, at.head, node.seen);
  if (bound.at_least == kDeadEnd) return kDeadEnd;
  const Value at_least = bound.at_least - weight(at.head);
  if (at_least > budget || bound.replies_to_search.empty()) return succeed(end_, at_least);
  return players ? players_turn(node, budget) : helanis_turn(node, budget);
}

Value AlphaBeta::players_turn(Node node, Value budget) {
  struct Move {
    Node next;
    TranspositionTable::Key key;
  };
  MoveSorter<Move> picks;
  Value best = kDeadEnd;
  CardSet part = node.seen.may_split ? CardSet() : node.region;
  for (const Card card : neighbours(node.head) & node.region) {
    const Neighbourhood seen = neighbourhood_of_(card, node.region);
    const MoveBound& bound = move_bounds_.of(Side::player, card, seen);
    if (bound.at_least > budget) {
      best = std::min<Value>(best, bound.at_least);
      continue;
    }
    if (bound.replies_to_search.empty()) return succeed(card, bound.at_least);
    if (!part.contains(card)) part = detail::flood(card, node.region);
    if (!part.intersects(beside_end_)) continue;
    const TranspositionTable::Key key = keys_(card, part - card);
    table_.prefetch(key);
    // A split may hand Helani a dead end to walk into.
    picks.add({{part - card, card, seen}, key}, bound.order + (seen.may_split ? 40 : 0));
  }
  for (const Move& pick : picks) {
    const Value at_most = weight(pick.next.head) + table_.find(pick.key).at_most;
    if (at_most <= budget) return succeed(pick.next.head, at_most);
  }
  while (const Move* pick = picks.take_next()) {
    const Card card = pick->next.head;
    const Value left = budget - weight(card);
    Value rest = table_.find(pick->key).at_least;
    if (rest <= left) {
      rest = helanis_turn(pick->next, left);
      table_.store(pick->key, left, rest);
    }
    if (rest <= left) return succeed(card, weight(card) + rest);
    best = std::min(best, weight(card) + rest);
  }
  return best;
}

Value AlphaBeta::helanis_turn(Node node, Value budget) {
  if (++nodes_ % kNodesBetweenStops == 0 && may_stop_ && should_stop_ && should_stop_()) {
    throw SearchStopped();
  }
  const MoveBound& own = move_bounds_.of(Side::player, node.head, node.seen);
  MoveSorter<Node> picks;
  CardSet part = node.seen.may_split ? CardSet() : node.region;
  for (const Card card : own.replies_to_search) {
    const Neighbourhood seen = neighbourhood_of_(card, node.region);
    const MoveBound& bound = move_bounds_.of(Side::helani, card, seen);
    if (bound.at_least > budget) return bound.at_least;
    if (!part.contains(card)) part = detail::flood(card, node.region);
    if (!part.intersects(beside_end_)) return kDeadEnd;
    // She likes splits and walls, and a change of suit before one of rank.
    const bool changes_rank = card.suit() == node.head.suit();
    picks.add({part - card, card, seen}, bound.order + 20 * seen.corners + (changes_rank ? 40 : 0) -
                                             (seen.may_split ? 80 : 0));
  }
  // The move's bound covers the replies that need no search, and exceeds no true value.
  Value worst = own.at_least - weight(node.head);
  while (const Node* next = picks.take_next()) {
    worst = std::max(worst, weight(next->head) + players_turn(*next, budget - weight(next->head)));
    if (worst > budget) break;
  }
  return std::min(worst, kDeadEnd);
}

}  // namespace cardsmith::helani
