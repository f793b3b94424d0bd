#include "games/helani/judge/reference.hpp"

#include <algorithm>
#include <map>

namespace cardsmith::helani {

Reference::Reference(const Deal& deal, judge::Reading reading) : deal_(deal), reading_(reading) {
  for (const Card card : CardSet::pack()) {
    CardSet& steps = steps_[card.index()] = neighbours(card);
    if (has(kOneLongRow)) {
      steps = detail::suit_up(card) | detail::suit_down(card) |
              Card::from_index((card.index() + 1) % kCards) |
              Card::from_index((card.index() + kCards - 1) % kCards);
    }
    if (has(kNoKingToAce) && card.rank() == Rank::king) steps -= detail::rank_up(card);
    if (has(kNoAceToKing) && card.rank() == Rank::ace) steps -= detail::rank_down(card);
    if (has(kNoSpadesToDiamonds) && card.suit() == Suit::spades) steps -= detail::suit_up(card);
    if (has(kNoDiamondsToSpades) && card.suit() == Suit::diamonds) steps -= detail::suit_down(card);
  }
}

bool Reference::could_play(const std::vector<Card>& path) const {
  const Position opening = Position::opening(deal_);
  const std::span<const Card> rest = std::span(path).subspan(1);
  return could_go_on(opening, rest, Habit::either);
}

CardSet Reference::picks(const Position& position) const {
  const CardSet free = steps_[position.head.index()] & position.unused;
  if (position.turn == Side::player || ignores_her()) return free;
  if (has(kSheEndsIt) && free.contains(deal_.end())) return deal_.end();
  return detail::helanis_picks(deal_, {}, free);
}

std::int64_t Reference::price(Card card) const {
  return std::int64_t{deal_.cost(card)} * kCards + (has(kAnyCount) ? 0 : 1);
}

bool Reference::may_reach_end(const Position& position) const {
  CardSet reached = position.head;
  for (CardSet newest = reached; !newest.empty(); reached |= newest) {
    CardSet next;
    for (const Card card : newest) next |= steps_[card.index()];
    newest = (next & position.unused) - reached;
  }
  return reached.contains(deal_.end());
}

// With no ties nobody works against the player, so the cheapest path is tried first.
std::optional<std::int64_t> Reference::price_to_end(const Position& from) const {
  std::multimap<std::int64_t, Position> paths{{0, from}};
  CardSet settled;
  while (!paths.empty()) {
    const auto [paid, position] = *paths.begin();
    paths.erase(paths.begin());
    if (position.head == deal_.end()) return paid;
    // Her replies depend on the cards behind, but without her the first way to a card is the best.
    if (settled.contains(position.head)) continue;
    if (ignores_her()) settled |= position.head;
    if (!may_reach_end(position)) continue;
    for (const Card pick : picks(position)) {
      paths.emplace(paid + price(pick), position.after(pick, Opponent::greedy));
    }
  }
  return std::nullopt;
}

CardSet Reference::best_picks(const Position& position) const {
  if (position.turn == Side::helani && !ignores_her()) return picks(position);
  std::map<std::int64_t, CardSet> by_price;
  for (const Card pick : picks(position)) {
    Position next = position.after(pick, Opponent::greedy);
    if (has(kFixedDistances)) next.unused = CardSet::pack();
    const auto rest = price_to_end(next);
    if (rest) by_price[price(pick) + *rest] |= pick;
  }
  return by_price.empty() ? CardSet() : by_price.begin()->second;
}

bool Reference::could_go_on(const Position& position, std::span<const Card> rest,
                            Habit habit) const {
  if (rest.empty()) return true;
  if (position.head == deal_.end()) return false;
  const CardSet best = best_picks(position);
  if (best.empty()) return true;  // A solution that sees no way to finish may do anything.
  if (!best.contains(rest[0])) return false;
  if (rest.size() <= 2) return true;
  const Position hers = position.after(rest[0], Opponent::greedy);
  const CardSet expected = habit == Habit::plans_afresh ? rest[1] : best_picks(hers);
  const auto goes_on = [&](Card reply, Habit from_now) {
    return could_go_on(hers.after(reply, Opponent::greedy), rest.subspan(2), from_now);
  };
  // The two habits part only when she does something unexpected.
  if (expected == rest[1]) return goes_on(rest[1], habit);
  return (habit == Habit::either && goes_on(rest[1], Habit::plans_afresh)) ||
         std::any_of(expected.begin(), CardSet::end(),
                     [&](Card reply) { return goes_on(reply, Habit::keeps_to_plan); });
}

}  // namespace cardsmith::helani
