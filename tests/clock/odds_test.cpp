#include "cardsmith/clock/odds.hpp"

#include <gtest/gtest.h>

namespace cardsmith::clock {
namespace {

TEST(Odds, CountThePlacesOfTheFourKings) {
  std::array<int, kCards + 2> by_last_king{};
  for (int fourth = 4; fourth <= kCards; ++fourth) {
    for (int third = 3; third < fourth; ++third) {
      for (int second = 2; second < third; ++second) by_last_king[fourth] += second - 1;
    }
  }
  for (int cards = 0; cards <= kCards + 1; ++cards) {
    const Fraction chance = chance_to_expose(cards);
    EXPECT_TRUE(chance.numerator * 270725 == chance.denominator * by_last_king[cards]) << cards;
  }
}

TEST(Odds, OfWinning) {
  EXPECT_EQ(chance_to_win().to_string(), "1/13");
  EXPECT_EQ(chance_to_win(Rules::relaxed).to_string(),
            "418340488974691403951/1119099404311054366200");
}

}  // namespace
}  // namespace cardsmith::clock
