// Alpha-beta with a null window, failing soft, in which each result comes with its zone.
//
// A side that gets its way needs one pick, so the zone is what allows that pick and what the rest
// of its proof needs. A side that does not has had every pick refuted, so the zone is what all the
// refutations need, and what keeps it from having more picks. Most of the path so far is then in no
// zone, and one proof serves many games. (Ginsberg calls this partition search.)
#include "cardsmith/helani/search/alpha_beta.hpp"

#include <algorithm>

namespace cardsmith::helani {
namespace {

constexpr std::uint64_t kNodesBetweenStops = 4096;

/// Finds which picks of one turn are walled off from the end card, whatever the costs and budget.
class Walls {
 public:
  /// `open` cards are taken to lead to the end card, so they must include all those beside it. Any
  /// more may hide a wall, which only costs time.
  Walls(CardSet free, CardSet open) : free_(free), open_(open) {}

  /// The used cards that shut the pick in, or none if it has a way out.
  CardSet around(Card pick) {
    CardSet reached = pick;
    while (!reached.intersects(open_)) {
      const CardSet next = detail::around(reached) - reached;
      if (!next.intersects(free_)) return next;
      reached |= next & free_;
    }
    open_ |= reached;
    return {};
  }

 private:
  CardSet free_;
  CardSet open_;
};

}  // namespace

/// Up to four picks, handed out from the lowest order up.
class AlphaBeta::MoveSorter {
 public:
  MoveSorter() {}  // NOLINT(modernize-use-equals-default): leaves the picks unset, as below

  void add(const Node& pick, unsigned order) {
    picks[size_] = pick;
    orders_[size_] = order * 4 + size_;
    ++size_;
  }

  const Node* take_next() {
    const unsigned next = std::min({orders_[0], orders_[1], orders_[2], orders_[3]});
    if (next == kTaken) return nullptr;
    orders_[next % 4] = kTaken;
    return &picks[next % 4];
  }

 private:
  static constexpr unsigned kTaken = ~0U;

  union {
    std::array<Node, 4> picks;  // in a union because clearing them at every node costs 6%
  };
  std::array<unsigned, 4> orders_{kTaken, kTaken, kTaken, kTaken};
  unsigned size_ = 0;
};

void AlphaBeta::set_deal(const Deal& deal, Rules rules) {
  end_ = deal.end();
  beside_end_ = neighbours(end_);
  for (const Card card : CardSet::pack()) weight_[card.index()] = weight_of(deal.cost(card));
  move_bounds_.set_deal(deal, rules);
  table_.clear();
}

Value AlphaBeta::probe(Position at, Value budget) {
  if (at.head == end_) return 0;
  const CardSet free = at.unused - end_;
  Node node{free, at.head, neighbourhood_of_(at.head, free)};
  node.seen.may_split = true;  // an earlier card may have cut the head off
  const bool players = at.turn == Side::player;
  const MoveBound& bound =
      move_bounds_.of(players ? Side::helani : Side::player, at.head, node.seen);
  if (bound.at_least == kDeadEnd) return kDeadEnd;
  const Value at_least = bound.at_least - weight(at.head);
  successful_pick_ = end_;
  if (at_least > budget || bound.replies_to_search.empty()) return at_least;
  return (players ? players_turn(node, budget) : helanis_turn(node, budget)).bound;
}

Proof AlphaBeta::players_turn(Node node, Value budget) {
  Proof over{kDeadEnd, neighbours(node.head) - node.free};
  const auto refute = [&](Proof pick) {
    over = {std::min(over.bound, pick.bound), over.zone | pick.zone};
  };
  MoveSorter picks;
  Walls walls(node.free, node.seen.may_split ? beside_end_ : CardSet::pack());
  for (const Card card : neighbours(node.head) & node.free) {
    const Node next{node.free - card, card, neighbourhood_of_(card, node.free)};
    const MoveBound& bound = move_bounds_.of(Side::player, card, next.seen);
    if (bound.at_least > budget) {
      refute({bound.at_least, bound.zone});
    } else if (bound.replies_to_search.empty()) {
      return succeed(card, {bound.at_least, neighbours(card)});
    } else if (const CardSet wall = walls.around(card); !wall.empty()) {
      refute({kDeadEnd, wall});
    } else if (const auto rest = table_.find(card, next.free, budget - weight(card))) {
      const Proof proof = including(card, *rest);
      if (proof.bound <= budget) return succeed(card, proof);
      refute(proof);
    } else {
      picks.add(next, players_order(bound, next.seen));
    }
  }
  while (const Node* next = picks.take_next()) {
    const Value left = budget - weight(next->head);
    const Proof rest = helanis_turn(*next, left);
    table_.store(next->head, next->free, left, rest);
    const Proof proof = including(next->head, rest);
    if (proof.bound <= budget) return succeed(next->head, proof);
    refute(proof);
  }
  return over;
}

Proof AlphaBeta::helanis_turn(Node node, Value budget) {
  if (++nodes_ % kNodesBetweenStops == 0 && may_stop_ && should_stop_ && should_stop_()) {
    throw SearchStopped();
  }
  const auto over = [&](Card pick, Proof proof) {
    return Proof{proof.bound, proof.zone | move_bounds_.allowing(node.head, pick)};
  };
  const MoveBound& own = move_bounds_.of(Side::player, node.head, node.seen);
  MoveSorter picks;
  // The head may also have been the last way in to the end card.
  const bool may_cut_off = node.seen.may_split || beside_end_.contains(node.head);
  Walls walls(node.free, may_cut_off ? beside_end_ : CardSet::pack());
  for (const Card card : own.replies_to_search) {
    const Neighbourhood seen = neighbourhood_of_(card, node.free);
    const MoveBound& bound = move_bounds_.of(Side::helani, card, seen);
    if (bound.at_least > budget) return over(card, {bound.at_least, bound.zone});
    if (const CardSet wall = walls.around(card); !wall.empty()) return over(card, {kDeadEnd, wall});
    picks.add({node.free - card, card, seen},
              helanis_order(bound, seen, card.suit() == node.head.suit()));
  }
  // The move's bound covers the replies that need no search, and exceeds no true value. Her
  // choices stay the same while the head's neighbours do.
  Proof within{own.at_least - weight(node.head), neighbours(node.head)};
  while (const Node* next = picks.take_next()) {
    const Card card = next->head;
    const Proof proof = including(card, players_turn(*next, budget - weight(card)));
    if (proof.bound > budget) return over(card, proof);
    within = {std::max(within.bound, proof.bound), within.zone | proof.zone};
  }
  return within;
}

}  // namespace cardsmith::helani
