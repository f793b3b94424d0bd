#include "text/encoding.hpp"

#include <gtest/gtest.h>

namespace cardsmith::text {
namespace {

using namespace std::string_view_literals;

TEST(Encoding, ReadsWhatIsNotUtf8AsWindows1252) {
  EXPECT_EQ(characters_of("a\u00E9\u2660\U0001F0A1"), U"a\u00E9\u2660\U0001F0A1");
  EXPECT_EQ(characters_of("Caf\xE9 \x80\x93\x81"), U"Café €“\uFFFD");
  // Too long a form, a surrogate, and a number beyond Unicode.
  EXPECT_EQ(characters_of("\xC0\xAF\xED\xA0\x80\xF4\x91\xA0\xA0"), U"À¯í\u00A0€ô‘\u00A0\u00A0");
}

TEST(Encoding, SaysWhenACharacterMayBeCutShort) {
  EXPECT_TRUE(first_character("\xE2\x99").cut_short);
  EXPECT_FALSE(first_character("\xE2\n").cut_short);
  EXPECT_FALSE(first_character("\xE2\x99\xA0").cut_short);
}

TEST(Encoding, TakesOnlyWholeCharactersOfUtf16) {
  std::string text;
  // A, a pair, each half of a pair alone, B, and the start of another pair.
  EXPECT_EQ(append_utf16(text, "\0A\xD8\x3C\xDC\xA1\xDC\xA1\xD8\x3C\0B\xD8\x3C"sv, true), 12U);
  EXPECT_EQ(append_utf16(text, "\x60\x26\x43"sv, false), 2U);
  EXPECT_EQ(text, "A\U0001F0A1\uFFFD\uFFFDB\u2660");
}

}  // namespace
}  // namespace cardsmith::text
