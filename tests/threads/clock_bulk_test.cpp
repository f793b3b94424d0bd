#include <gtest/gtest.h>

#include <algorithm>

#include "games/clock/writer.hpp"
#include "support/both_readers.hpp"
#include "support/deals.hpp"

namespace cardsmith::clock {
namespace {

using testing::answered_in_bulk;
using testing::answered_plainly;

/// Decks whose rows end in `between`, but for the last of each, which ends in `after`.
std::string random_decks(int count, std::string_view between = "\n",
                         std::string_view after = "\n") {
  Random random(count);
  std::string clean;
  for (int i = 0; i < count; ++i) append_deal(clean, testing::random_deck(random));
  std::string text;
  for (std::size_t row = 0; row < clean.size() / 39; ++row) {
    text.append(clean, row * 39, 38).append(row % 4 == 3 ? after : between);
  }
  return text;
}

TEST(ClockKernel, TakesAllOfWhatRealFilesLookLike) {
  for (const auto& [between, after] : {std::pair{"\n", "\n"},
                                       {"\r\n", "\r\n"},
                                       {"  \t\n", " \r\n"},
                                       {" ", "\n"},
                                       {"\n  ", "\n\n"}}) {
    const std::string text = random_decks(100, between, after);
    for (const Kernel& kernel : usable_kernels()) {
      std::vector<Cards> decks(101);
      EXPECT_EQ(kernel.read(text, decks).decks, 100U) << kernel.name;
      EXPECT_EQ(answered_in_bulk(text + "?", {.kernel = kernel}), answered_plainly(text + "?"));
    }
  }
}

TEST(ClockKernel, PlaysTheShortestAndLongestGames) {
  Random random(1);
  std::string text;
  for (int i = 0; i < 400; ++i) {  // with i % 5 kings moved to the centre, games end early
    Cards cards = testing::random_deck(random).cards();
    for (int suit = 0; suit < i % 5; ++suit) {
      const Card king(static_cast<Suit>((suit + i) % kSuits), Rank::king);
      std::swap(*std::find(cards.begin(), cards.end(), king), cards[Deck::place(kCentre, suit)]);
    }
    append_deal(text, Deck(cards));
  }
  const std::string expected = answered_plainly(text);
  ASSERT_TRUE(expected.find("04,K") != std::string_view::npos &&
              expected.find("52,K") != std::string_view::npos);
  for (const Kernel& kernel : usable_kernels())
    EXPECT_EQ(answered_in_bulk(text, {.kernel = kernel}), expected);
}

TEST(ClockKernel, RefusesEveryChangeToAnyByteOfADeck) {
  const std::string clean = random_decks(1);
  std::array<Cards, 1> deck;
  for (const Kernel& kernel : usable_kernels()) {
    for (std::size_t at = 0; at < clean.size(); ++at) {
      for (int byte = 0; byte < 256; ++byte) {
        std::string text = clean;
        text[at] = static_cast<char>(byte);
        const bool harmless =
            text == clean || (byte == ' ' && clean[at] == '\n' && at + 1 < clean.size());
        ASSERT_EQ(kernel.read(text, deck).decks, harmless ? 1U : 0U)
            << kernel.name << ' ' << at << ' ' << byte;
      }
    }
  }
}

TEST(ClockBatch, MeansWhatTheGeneralReaderDoesByDamagedText) {
  Random random(2);
  const std::string clean = random_decks(6);
  const std::array<std::string_view, 14> scraps{
      "", " ", "\n", "\r", "\t", "\t\t", "#", "#\n", ",", "\nDeal 2\n", "ks", "9H", "\r\n", "\xFF"};
  for (int i = 0; i < 1500; ++i) {
    std::string text = clean;
    for (int edits = 1 + random.below(2); edits > 0; --edits) {
      const int at = i % 2 == 0 ? random.below(800) : 39 * random.below(20) + 38 + random.below(2);
      text.replace(at, random.below(3), scraps[random.below(scraps.size())]);
    }
    const std::string expected = answered_plainly(text);
    for (const Kernel& kernel : usable_kernels())
      ASSERT_EQ(answered_in_bulk(text, {.kernel = kernel}), expected) << text;
  }
}

TEST(ClockBatch, GivesTheSameAnswersAndErrorOnAnyThreads) {
  const std::string text =
      random_decks(9000, "\r\n", "\r\n") + "Part two\n" + random_decks(4000) + "TS TS\n";
  for (const Rules rules : {Rules::classic, Rules::relaxed}) {
    const std::string expected = answered_plainly(text, rules);
    ASSERT_NE(expected.find("<text>:52002:4: TS appears twice in deck 13001"),
              std::string_view::npos);
    for (const Kernel& kernel : usable_kernels()) {
      for (const int jobs : {1, 3})
        EXPECT_TRUE(answered_in_bulk(text, {rules, false, jobs, kernel}) == expected);
    }
  }
}

TEST(ClockBatch, ReadsALongFileInParallelWithTheSameResult) {
  std::string repeated = random_decks(1);  // any four of its rows in a row make a deck
  while (repeated.size() < 1'500'000) repeated += repeated;
  const std::string spaced = random_decks(9000, " \n", "\r\n\n");
  std::string damaged = spaced;
  damaged[1'000'000] = '?';
  for (const std::string& text :
       {repeated + "#\nTS", spaced + "TS", damaged, random_decks(9000, " ")}) {
    // What the slices answer, the reader never reads.
    std::size_t read_in_order = 0;
    text::Source source = text::source_of(text);
    source.read = [&, read = source.read](char* into, std::size_t size) {
      const std::size_t count = read(into, size);
      read_in_order += count;
      return count;
    };
    EXPECT_TRUE(answered_in_bulk(source, {.jobs = 3}) == answered_plainly(text));
    const bool misleads = text.starts_with(repeated);  // so that many a slice is thrown away
    EXPECT_LT(read_in_order, misleads ? 2'000'000U : 700'000U) << "of " << text.size();
  }
}

}  // namespace
}  // namespace cardsmith::clock
