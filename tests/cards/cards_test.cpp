#include <gtest/gtest.h>

#include <array>
#include <concepts>
#include <map>
#include <set>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/copies.hpp"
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

TEST(Copies, EachPackHasEachOfItsCardsEquallyOften) {
  for (const int packs : {1, 2}) {
    for (const int suits : {1, 2, 4}) {
      const WideCardSet cards = WideCardSet::packs(packs, suits);
      std::map<std::string, int> counts;
      for (const Card card : cards.cards()) ++counts[rank_first(card)];
      EXPECT_EQ(cards.size(), packs * kCards);
      EXPECT_EQ(std::ssize(counts), suits * kRanks);
      for (const auto& [name, count] : counts) {
        EXPECT_EQ(count, packs * kSuits / suits) << name;
        EXPECT_EQ(cards.count(*parse_card(name)), count) << name;
        EXPECT_EQ(kept_suit(parse_card(name)->suit(), suits), parse_card(name)->suit());
      }
    }
  }
}

TEST(Copies, AWideSetAgreesWithAPlainOne) {
  Random random(1);
  WideCardSet wide;
  std::set<Card> plain;
  for (int turn = 0; turn < 2000; ++turn) {
    const Card card = Card::from_index(random.below(kCardIndexes));
    EXPECT_EQ(wide.contains(card), plain.contains(card));
    const bool is_in = random.below(turn % 500 < 250 ? 9 : 2) == 0;
    wide.set(card, is_in);
    is_in ? void(plain.insert(card)) : void(plain.erase(card));
    ASSERT_EQ(wide.cards(), std::vector(plain.begin(), plain.end()));
    EXPECT_EQ(wide.first(), plain.empty() ? std::nullopt : std::optional(*plain.begin()));
  }
  EXPECT_FALSE(wide.contains(Card::from_index(255)));
}

}  // namespace
}  // namespace cardsmith
