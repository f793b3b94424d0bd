#include <gtest/gtest.h>

#include "cardsmith/clock/numbered.hpp"
#include "cardsmith/clock/trace.hpp"
#include "games/clock/writer.hpp"
#include "support/deals.hpp"
#include "support/oracles.hpp"

namespace cardsmith::clock {
namespace {

std::string answer(const Deck& deck, Rules rules) {
  std::string line;
  append_answer(line, solve(deck, rules), rules);
  return line.substr(0, line.size() - 1);
}

TEST(Clock, AgreesWithTheOracle) {
  Random random(1);
  for (int i = 0; i < 5000; ++i) {
    const Deck deck = testing::random_deck(random);
    for (const Rules rules : {Rules::classic, Rules::relaxed}) {
      ASSERT_EQ(answer(deck, rules), testing::plain_clock(deck.cards(), rules));
    }
  }
}

static_assert(!std::is_reference_v<decltype(numbered_deck(1).cards())>, "a loop would dangle");

TEST(Clock, RefusesARepeatedOrUnknownCard) {
  Deck::Cards cards = numbered_deck(1).cards();
  cards[51] = cards[0];
  EXPECT_THROW(Deck{cards}, std::invalid_argument);
  cards[51] = Card::from_index(kCards);
  EXPECT_THROW(Deck{cards}, std::invalid_argument);
}

TEST(Trace, AccountsForEveryCard) {
  Random random(2);
  for (int i = 0; i < 1000; ++i) {
    const Deck deck = testing::random_deck(random);
    const Trace story = trace(deck, Rules::relaxed);
    ASSERT_EQ(story.result, solve(deck, Rules::relaxed));
    ASSERT_EQ(story.classic_moves, solve(deck).exposed);
    CardSet seen;
    for (const Move& move : story.moves) seen |= move.card;
    ASSERT_EQ(seen.size(), story.result.exposed);
    for (const auto& pile : story.face_down) {
      for (const Card card : pile) seen |= card;
    }
    ASSERT_EQ(seen, CardSet::pack());
    for (const Result& drawn : story.draws)
      ASSERT_EQ(trace_with_draw(deck, *drawn.draw).result, drawn);
  }
}

TEST(Trace, ADeckIsLostExactlyWhenItsBottomCardsLoop) {
  Random random(3);
  for (int i = 0; i < 2000; ++i) {
    const Deck deck = testing::random_deck(random);
    const Trace story = trace(deck);
    ASSERT_EQ(story.loops.empty(), story.result.won());
    for (const auto& loop : story.loops) {
      for (std::size_t at = 0; at < loop.size(); ++at) {
        ASSERT_EQ(deck.dealt(loop[at], 3).rank(), loop[(at + 1) % loop.size()]);
        ASSERT_FALSE(story.face_down[index(loop[at])].empty());
      }
    }
  }
}

TEST(Trace, RefusesADrawFromAnEmptyPile) {
  EXPECT_THROW(trace_with_draw(numbered_deck(12), Rank::ace), std::invalid_argument);
}

TEST(NumberedDeck, IsPySolFCs) {
  struct Known {
    std::uint64_t number;
    const char *first_cards, *classic, *relaxed;
  };
  for (const Known& known :
       {Known{1, "6H 2H 9C 6S", "49,KD", "50,2D,2"}, Known{12, "4S 6S JC 8C", "52,KS", "52,KS,-"},
        Known{31999, "3S QD 2D QS", "38,KH", "48,AS,A"},
        Known{32000, "AS KC 8H 7C", "33,KD", "52,2C,2"},
        Known{123456789012345678, "TC 5D 2S 6D", "45,KH", "52,8S,8"}}) {
    const Deck deck = numbered_deck(known.number);
    EXPECT_EQ(std::vector(deck.cards().begin(), deck.cards().begin() + 4),
              testing::cards_named(known.first_cards));
    EXPECT_EQ(answer(deck, Rules::classic), known.classic);
    EXPECT_EQ(answer(deck, Rules::relaxed), known.relaxed);
  }
  EXPECT_THROW(numbered_deck(0), std::invalid_argument);
}

}  // namespace
}  // namespace cardsmith::clock
