#include "cardsmith/helani/search/move_bounds.hpp"

#include <algorithm>

#include "cardsmith/helani/search/cheapest.hpp"

namespace cardsmith::helani {
namespace {

CardSet chosen(const std::array<CardSet, 4>& cards, int bits) {
  CardSet some;
  for (int i = 0; i < 4; ++i) some |= (bits >> i & 1) != 0 ? cards[i] : CardSet();
  return some;
}

Card highest_of(CardSet cards, const ValueByCard& values) {
  Card highest = cards.first();
  for (const Card card : cards) {
    if (values[card.index()] > values[highest.index()]) highest = card;
  }
  return highest;
}

CardSet preferred_rivals(const Deal& deal, Rules rules, Card card) {
  CardSet preferred;
  for (const Card rival : detail::around(neighbours(card))) {
    if (!helanis_picks(deal, rules, CardSet(card) | rival).contains(card)) preferred |= rival;
  }
  return preferred;
}

/// Measures a value in tenths of a typical card, up to a cap, so that it can weigh in an order.
class Scale {
 public:
  explicit Scale(Deal::Costs costs) {
    std::nth_element(costs.begin(), costs.begin() + kCards / 2, costs.end());
    factor_ = 10.0 / static_cast<double>(weight_of(costs[kCards / 2]));
  }
  int operator()(Value value) const {
    return static_cast<int>(std::min(static_cast<double>(value) * factor_, 125.0));
  }

 private:
  double factor_;
};

}  // namespace

// The bound: whatever is used, going on from a card takes at least its cheapest way with the whole
// pack free. Beside the end card that way is the end card itself, which the player can take at
// once, so there the bound is exact.
//
// The order: both sides put off the cards around the end card. Helani takes expensive cards, with
// expensive ways on.
void MoveBounds::set_deal(const Deal& deal, Rules rules) {
  constexpr int kAboveZero = 10'000;
  const Card end = deal.end();
  const CardSet settled = neighbours(end) | end;
  const Scale tenths(deal.costs());
  ValueByCard through = cheapest_ways(deal, CardSet::pack());
  for (const Card card : CardSet::pack()) {
    through[card.index()] += weight_of(deal.cost(card));
    preferred_to_[card.index()] = preferred_rivals(deal, rules, card);
  }

  for (const Card card : CardSet::pack()) {
    const Value weight = weight_of(deal.cost(card));
    const auto exit_cards = steps_from(card);
    for (int exits = 0; exits < kExitSets; ++exits) {
      const CardSet free = (neighbours(card) & end) | chosen(exit_cards, exits);
      const auto set = [&](Side side, CardSet replies_to_search, CardSet zone, Value at_least,
                           int order) {
        table_[static_cast<int>(side)][card.index()][exits] = {
            replies_to_search, zone, static_cast<std::uint32_t>(std::min(at_least, kDeadEnd)),
            static_cast<std::uint32_t>(kAboveZero + order)};
      };

      const CardSet replies = helanis_picks(deal, rules, free);
      int order = 100 * replies.size() + (settled.contains(card) ? 200 : 0);
      if (replies.empty()) {
        set(Side::player, {}, neighbours(card), kDeadEnd, order);
      } else {
        const Card worst = highest_of(replies, through);
        set(Side::player, replies - settled, allowing(card, worst), weight + through[worst.index()],
            order);
      }

      Value cheapest = kDeadEnd;
      order = -3 * tenths(weight);
      for (const Card reply : free) {
        cheapest = std::min(cheapest, through[reply.index()]);
        order += settled.contains(reply) ? 160 : 100;
      }
      set(Side::helani, free.contains(end) ? CardSet() : free, neighbours(card) - free,
          weight + cheapest, order - 4 * tenths(weight + cheapest));
    }
  }
}

}  // namespace cardsmith::helani
