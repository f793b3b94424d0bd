#include "games/clock/judge/suite.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/random.hpp"
#include "games/clock/reader.hpp"
#include "games/clock/writer.hpp"
#include "judge/embedded.hpp"

namespace cardsmith::clock {
namespace {

Deck::Cards sorted_pack() {
  Deck::Cards cards;
  std::copy(CardSet::pack().begin(), CardSet::end(), cards.begin());
  return cards;
}

Decks shuffled_decks(Random& random, std::size_t count) {
  Decks decks;
  for (Deck::Cards cards = sorted_pack(); decks.size() < count; decks.emplace_back(cards)) {
    shuffle_with(cards, random);
  }
  return decks;
}

/// Chooses the order in which the cards turn up, then puts each where the game will look for it.
Deck deck_exposing(int exposed, Random& random) {
  const auto is_king = [](Card card) { return card.rank() == kCentre; };
  Deck::Cards order = sorted_pack();
  shuffle_with(order, random);
  for (int at = 0, kings = 0; at < kCards; ++at) {
    if (is_king(order[at])) std::swap(order[at], order[kings++]);
  }
  std::swap(order[3], order[exposed - 1]);
  for (int at = exposed - 2; at > 0; --at) std::swap(order[at], order[random.below(at + 1)]);

  Deck::Cards cards;
  std::array<int, kRanks> depth{};
  Rank pile = kCentre;
  for (const Card card : order) {
    // Once the game is over, the rest fill the gaps.
    if (depth[index(kCentre)] == kPileSize && depth[index(pile)] == kPileSize) {
      pile = static_cast<Rank>(std::min_element(depth.begin(), depth.end()) - depth.begin());
    }
    cards[Deck::place(pile, depth[index(pile)]++)] = card;
    pile = card.rank();
  }
  return Deck(cards);
}

}  // namespace

std::vector<Case> suite(std::uint64_t seed) {
  std::vector<Case> cases = read_cases(text::source_of(judge::embedded_file("clock/sample.txt")));
  cases.front().name = "the sample";
  Random random(~seed);
  for (const auto& [name, exposed] : {std::pair{"four kings at once", 4},
                                      {"nine cards, with a leading zero", 9},
                                      {"ten cards", 10},
                                      {"one card short of a win", 51},
                                      {"a win", 52}}) {
    cases.push_back({name, {deck_exposing(exposed, random)}});
  }
  cases.push_back({"a pack in order", {Deck(sorted_pack())}});
  cases.push_back({"the same deck twice", Decks(2, deck_exposing(30, random))});
  Decks every_count;
  for (int exposed = kPileSize; exposed <= kCards; ++exposed) {
    every_count.push_back(deck_exposing(exposed, random));
  }
  cases.push_back({"every count from 4 to 52", every_count});
  for (Case& next : random_cases(seed, 10)) cases.push_back(std::move(next));
  cases.push_back({"as many decks as are allowed", shuffled_decks(random, kMostDecksInACase)});
  return cases;
}

std::vector<Case> random_cases(std::uint64_t seed, std::size_t count) {
  Random random(seed);
  std::vector<Case> cases;
  while (cases.size() < count) {
    const int decks = 2 + random.below(19);
    cases.push_back({fmt::format("{} random decks", decks), shuffled_decks(random, decks)});
  }
  return cases;
}

std::vector<Case> read_cases(text::Source source) {
  Reader reader(std::move(source));
  std::vector<Case> cases;
  for (std::size_t read = 0; const auto deck = reader.next(); ++read) {
    const std::size_t earlier = read % kMostDecksInACase;
    if (earlier == 0) cases.emplace_back();
    cases.back().input.push_back(deck->deal);
    cases.back().name = earlier == 0 ? fmt::format("deck {}", read + 1)
                                     : fmt::format("decks {} to {}", read + 1 - earlier, read + 1);
  }
  return cases;
}

std::string input_text(const Decks& decks) {
  std::string input;
  for (const Deck& deck : decks) append_deal(input, deck);
  return input + "#\n";
}

std::string answer_text(const Decks& decks) {
  std::string answers;
  for (const Deck& deck : decks) {
    append_answer(answers, solve(deck), Rules::classic);
  }
  return answers;
}

}  // namespace cardsmith::clock
