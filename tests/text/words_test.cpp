#include "text/words.hpp"

#include <gtest/gtest.h>

namespace cardsmith::text {
namespace {

TEST(Words, SplitsWordsAsAFileOfDealsDoes) {
  for (const char* typed : {"S10 H10", " S10,\tH10;\r\n", "S10\u2009H10", "\"S10\"\u00A0“H10”",
                            "Ｓ１０，Ｈ１０", "\uFEFFS\uFE0F10\u3000H\u200B10"}) {
    EXPECT_EQ(split_words(typed), (std::vector<std::string>{"S10", "H10"})) << typed;
  }
  EXPECT_TRUE(split_words(" , ").empty());
}

TEST(Words, DropsNothingThatMayBeAPick) {
  EXPECT_EQ(split_words("S10 #H10 \x1B"), (std::vector<std::string>{"S10", "#H10", "\uFFFD"}));
}

}  // namespace
}  // namespace cardsmith::text
