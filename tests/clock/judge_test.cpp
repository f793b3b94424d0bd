// The parts of the judge that start no process.
#include "games/clock/judge/judge.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "cardsmith/clock/play.hpp"

namespace cardsmith::clock {
namespace {

TEST(ClockSuite, HasEveryCountOfCards) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const std::vector<Case> cases = suite(seed);
    EXPECT_EQ(answer_text(cases.front().input), "44,KD\n");
    const auto every = std::ranges::find(cases, "every count from 4 to 52", &Case::name);
    int expected = 4;
    for (const Deck& deck : every->input) EXPECT_EQ(solve(deck).exposed, expected++);
    EXPECT_EQ(expected, 53);
  }
}

TEST(ClockSuite, SplitsALongFileIntoCases) {
  const std::string text = input_text(Decks(2001, suite(1).front().input.front()));
  const std::vector<Case> cases = read_cases(text::source_of(text));
  ASSERT_EQ(cases.size(), 3);
  EXPECT_EQ(cases[1].name, "decks 1001 to 2000");
  EXPECT_EQ(cases[2].input.size(), 1);
}

TEST(ClockAnswers, DifferInAnythingButTrailingBlanks) {
  const auto line = [](const char* printed) {
    const auto difference = first_difference("04,KD\n52,KS\n", printed);
    return difference ? static_cast<int>(difference->line) : -1;
  };
  EXPECT_EQ(line("04,KD \r\n52,KS"), -1);
  EXPECT_EQ(line("04,KD\n52,KS\n\n"), -1);
  EXPECT_EQ(line("4,KD\n52,KS\n"), 0);
  EXPECT_EQ(line("04,KD 52,KS\n"), 0);
  EXPECT_EQ(line("04,KD\n52,ks\n"), 1);
  EXPECT_EQ(line("04,KD\n"), 1);
  EXPECT_EQ(line("04,KD\n52,KS\n#\n"), 2);
}

TEST(ClockReadings, TheRightOneIsTheSolvers) {
  const Decks decks = suite(1).back().input;
  for (const Deck& deck : decks) ASSERT_EQ(answer_under(0, deck), answer_text({deck}));
}

TEST(Shrink, KeepsOnlyTheDecksThatAreNeeded) {
  const Decks decks = suite(1).back().input;
  const auto has = [&](const Decks& some, int at) {
    return std::ranges::count(some, decks[at]) > 0;
  };
  EXPECT_EQ(shrink(decks, 0, [&](const Decks& some) { return has(some, 777); }), Decks{decks[777]});
  EXPECT_EQ(shrink(decks, 900, [&](const Decks& some) { return has(some, 3) && has(some, 900); }),
            (Decks{decks[3], decks[900]}));
}

}  // namespace
}  // namespace cardsmith::clock
