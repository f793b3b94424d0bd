// The memory that the README promises, on the input that needs the most.
#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

class Memory : public ::testing::Test {
 protected:
  void SetUp() override {
#ifdef CARDSMITH_SANITIZED
    GTEST_SKIP() << "AddressSanitizer takes memory of its own";
#endif
  }

  /// Runs `cardsmith WORDS`, which must print that many lines.
  int peak_megabytes(const std::string& words, int lines) const {
    const Ran ran = shell.run("command time -o peak -f %M cardsmith " + words + " | wc -l");
    EXPECT_EQ(ran.out, std::to_string(lines) + '\n') << words << ran.err;
    return std::stoi(shell.read("peak")) / 1024;
  }

  Shell shell;
};

TEST_F(Memory, HelaniStaysUnder256MegabytesWhenEveryThreadFillsItsTable) {
  shell.write("hard", project_file("bench/hard-deals.txt"));
  shell.run("for i in {1..40}; do tail -n 5 hard; done > deals");
  const int together = peak_megabytes("helani solve --jobs 64 deals", 80);
  EXPECT_GT(together, 32) << "this deal has become too easy to test the limit";
  EXPECT_LT(together, 256);
}

TEST_F(Memory, ClockStaysUnder64MegabytesOnLargerFiles) {
  shell.run(R"sh(cardsmith clock deal --number 1 --count 10000 | grep -v '#' > some
      for i in {1..60}; do cat some; done > decks
      sed "1~4i $(printf 'Long title %.0s' {1..120})" some > titled)sh");
  EXPECT_LT(peak_megabytes("clock solve --json --jobs 64 decks", 600'000), 64);
  EXPECT_LT(peak_megabytes("clock solve --json --jobs 64 < <(cat decks)", 600'000), 64);
  EXPECT_LT(peak_megabytes("clock solve --json --jobs 64 < <(cat titled{,,,,,})", 60'000), 64);
}

TEST_F(Memory, ThePatiencesStayWithinTheirLimitAndStillDecideEveryDeal) {
  shell.run("for i in {1..8}; do cardsmith black-hole deal --number 2563; done > deals");
  const int alone = peak_megabytes("black-hole solve --number 2563", 2);
  ASSERT_GT(8 * alone, 128) << "this deal has become too easy to test the limit";
  const std::string words = "black-hole solve --memory-limit 128 --jobs 64 deals | grep 'lost 2'";
  EXPECT_LT(peak_megabytes(words, 8), 128);
  EXPECT_LT(
      peak_megabytes(
          "golf solve --memory-limit 32 --jobs 64 --number 1 --count 50 | grep -E 'won|lost'", 50),
      32);
}

TEST_F(Memory, ASearchThatNeedsMoreThanTheLimitGivesUpWithinIt) {
  for (const char* deal :
       {"freecell solve --cells 2 --number 982", "klondike solve --number 100049"}) {
    EXPECT_LT(peak_megabytes(deal + std::string(" --memory-limit 32 | grep unknown"), 1), 32);
  }
}

TEST_F(Memory, BothFitIn256MegabytesOfAddressSpace) {
  const Ran ran = shell.run(R"(ulimit -v 262144
    for game in clock helani; do
      cardsmith $game deal --number 1 --count 30000 --jobs 64 > deals
      cardsmith $game solve --json --jobs 64 deals | wc -l
    done)");
  EXPECT_EQ(ran.out + ran.err, "30000\n30000\n");
}

}  // namespace
}  // namespace cardsmith::testing
