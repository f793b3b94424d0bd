#include <gtest/gtest.h>

#include <array>
#include <concepts>
#include <set>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/names.hpp"
#include "cardsmith/cards/random.hpp"

namespace cardsmith {
namespace {

TEST(Names, EverySpellingReadsBack) {
  for (const Card card : CardSet::pack()) {
    EXPECT_EQ(parse_card(rank_first(card)), card);
    EXPECT_EQ(parse_card(suit_first(card)), card);
    EXPECT_EQ(parse_card(face(card.rank()) + std::string(symbol(card.suit()))), card);
  }
  for (const char* ten : {"TS", "s10", "10♠", "♤T", "ts", "St"}) {
    EXPECT_EQ(parse_card(ten), Card(Suit::spades, Rank::ten)) << ten;
  }
}

TEST(Names, RefusesWhatIsNoCard) {
  for (const char* word :
       {"", "S", "10", "1S", "S11", "X10", "TSS", " TS", "SS", "RS", "♠♠", "010S"}) {
    EXPECT_EQ(parse_card(word), std::nullopt) << word;
  }
}

TEST(Card, ComparesInPackOrder) {
  static_assert(std::totally_ordered<Card>);
  for (const Card a : CardSet::pack()) {
    for (const Card b : CardSet::pack()) {
      const int gap = a.index() - b.index();
      ASSERT_EQ((std::array{(a < b), a <= b, a == b, a != b, a >= b, (a > b)}),
                (std::array{(gap < 0), gap <= 0, gap == 0, gap != 0, gap >= 0, (gap > 0)}));
    }
  }
}

TEST(CardSet, BehavesAsAnOrderedSet) {
  Random random(1);
  CardSet fast;
  std::set<Card> plain;
  for (int step = 0; step < 2000; ++step) {
    const Card card = Card::from_index(random.below(kCards));
    ASSERT_EQ(fast.contains(card), plain.contains(card));
    if (step / 200 % 2 == 0) {
      fast |= card, plain.insert(card);
    } else {
      fast -= card, plain.erase(card);
    }
    ASSERT_TRUE(std::equal(fast.begin(), fast.end(), plain.begin(), plain.end()));
    ASSERT_EQ(fast.size(), std::ssize(plain));
    ASSERT_EQ(fast.has_several(), plain.size() > 1);
    ASSERT_TRUE(plain.empty() || fast.last() == *plain.rbegin());
  }
}

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4);
}

}  // namespace
}  // namespace cardsmith
