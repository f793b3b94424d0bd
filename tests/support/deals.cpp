#include "support/deals.hpp"

#include <algorithm>
#include <sstream>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::testing {
namespace {

int random_cost(Random& random, Costs kind) {
  switch (kind) {
    case Costs::wide:
      return random.below(100'001);
    case Costs::small:
      return random.below(100);
    case Costs::zero:
      return 0;
    case Costs::maximal:
      return helani::kMaxCost - random.below(2);
    case Costs::extremes:
      return random.below(2) * helani::kMaxCost;
    case Costs::plateau:
      return random.below(10) == 0 ? random.below(2000) : 10;
    default:
      return random.below(3);
  }
}

}  // namespace

clock::Deck random_deck(Random& random) {
  clock::Deck::Cards cards;
  std::copy(CardSet::pack().begin(), CardSet::end(), cards.begin());
  shuffle_with(cards, random);
  return clock::Deck(cards);
}

helani::Deal random_deal(Random& random, Costs kind) {
  const Card start = random_card(random, CardSet::pack());
  const Card end = random_card(random, CardSet::pack() - start);
  helani::Deal::Costs costs{};
  for (int& cost : costs) cost = random_cost(random, kind);
  return {start, end, costs};
}

helani::Deal level_deal(int suits_apart, int ranks_apart) {
  helani::Deal::Costs costs{};
  costs.fill(1);
  return {Card(), Card::from_index(suits_apart * kRanks + ranks_apart), costs};
}

helani::Deal sample_deal() {
  // clang-format off
  return {{Suit::diamonds, Rank::ten}, {Suit::hearts, Rank::nine},
          { 61, 74, 78,  62, 34, 83, 85, 66, 21,  1,  2,  6, 35,
            56, 46, 99,  22, 95, 82, 58, 84, 25, 53, 43, 10, 38,
            33, 57, 87,  80, 75, 37, 88, 77,  7, 11,  4,  3, 72,
           100, 39, 23, 101, 67, 41, 42, 44,  8, 49,  9, 12, 85}};
  // clang-format on
}

Card random_card(Random& random, CardSet among) {
  return *std::next(among.begin(), random.below(among.size()));
}

helani::Game random_endgame(Random& random, Costs kind, helani::Rules rules, int reachable) {
  while (true) {
    const helani::Game opening(random_deal(random, kind), rules);
    if (const auto game = played_down(random, opening, reachable)) return *game;
  }
}

std::optional<helani::Game> played_down(Random& random, helani::Game game, int reachable) {
  while (game.status() == helani::Status::playing) {
    const CardSet open = game.unused() - game.deal().end();
    if (helani::detail::flood(game.path().back(), open).size() <= reachable) return game;
    game.play(random_card(random, game.picks()));
  }
  return std::nullopt;
}

std::vector<Card> cards_named(const std::string& names) {
  std::vector<Card> cards;
  std::istringstream words(names);
  for (std::string word; words >> word;) cards.push_back(parse_card(word).value());
  return cards;
}

std::string names_of(const std::vector<Card>& cards) {
  std::string names;
  for (const Card card : cards) names += (names.empty() ? "" : " ") + suit_first(card);
  return names;
}

}  // namespace cardsmith::testing
