#include "games/clock/reader.hpp"

#include "support/forms.hpp"
#include "support/shell.hpp"

namespace cardsmith::clock {
namespace {

using testing::replaced;
using testing::shared_forms;

constexpr auto kRead = testing::read_all<Reader, Deck>;

std::string sample() { return replaced(testing::project_file("examples/clock.txt"), "#\n", ""); }

TEST(ClockReader, ReadsEveryFormAlike) {
  const std::string clean = sample() + sample();
  std::vector<std::string> forms = shared_forms(clean);
  forms.insert(forms.end(),
               {clean + "#\n", clean + "#,,,\nnot read", replaced(clean, "\n", " ") + "#",
                replaced(clean, " ", "\n"), replaced(clean, "(\\w)(\\w)", "$2$1"),
                replaced(replaced(clean, "T", "10"), "S", "♠\uFE0F"), replaced(clean, "H", "h"),
                replaced(replaced(clean, "(\\w+) ?", "'$1', "), "([^\n]+)", "deck = [$1]"),
                replaced(clean, "([^\n]+)", "7,$1"), replaced(clean, "([^\n]+)", "1) $1."),
                replaced(clean, "(\\w+) ?", "- $1\n"),
                "Input\n" + sample() + "Output\n44,KD\n" + sample() + "#\nOutput\n44,KD\n44,KD\n"});
  for (const std::string& form : forms) {
    const auto read = kRead(form);
    EXPECT_EQ(read.error, "") << form;
    EXPECT_TRUE(read.warnings.empty()) << form;
    EXPECT_TRUE(read.deals.size() == 2 && read.deals == kRead(clean).deals) << form;
  }
}

TEST(ClockReader, KeepsAHeadingAsTheLabel) {
  const auto read =
      kRead("Deal #3\n" + sample() + sample() + "\"Caf\xE9, p. 2\",,,\n====\n" + sample());
  EXPECT_EQ(read.labels, (std::vector<std::string>{"Deal #3", "", "Café, p. 2"}));
  for (const auto& [above, label] :
       {std::pair{"## First deal\n", "First deal"},
        {"# A comment\n", ""},
        {"Puzzle #12: The Queen's Clock\n", "Puzzle #12: The Queen's Clock"},
        {"Puzzle #12 again\n", "Puzzle #12 again"},
        {"Deal #2: TS QC 8S\n", "Deal #2: TS QC 8S"},
        {"Deal #2: ", "Deal #2"},
        {"Chapter 1\n2. ", "Chapter 1"}}) {
    EXPECT_EQ(kRead(sample() + above + sample() + sample()).labels,
              (std::vector<std::string>{"", label, ""}))
        << above;
  }
}

TEST(ClockReader, SkipsALineUnlessItHasMoreCardsThanWords) {
  for (const std::string heading :
       {"Deal 3 #", "p. 12", "Deal 3: D10 to H9", "From spades to diamonds", "Партия 3", "```",
        "12", "3.", "As dealt", "The one where KH blocks AS", "Figure 3.2c", "Ad-hoc test",
        "From dcs.example.ca", "Sweetheart deal", "Nightclub game", "Deal 2c"}) {
    const auto read = kRead(sample() + heading + "\n" + sample());
    EXPECT_EQ(read.deals.size(), 2U) << heading;
    EXPECT_TRUE(read.warnings.empty()) << heading;
  }
  EXPECT_TRUE(kRead(sample() + "XS QC 8S").error.starts_with("in:5:1: \"XS\""));
}

TEST(ClockReader, WarnsOfWhatFollowsTheClosingHash) {
  for (const auto& [rest, warning] : std::vector<std::pair<std::string, std::string>>{
           {"#\nDeal 2\n" + sample(), "in:7:1: warning: the cards from here on"},
           {"#\n" + replaced(sample(), " ", "-"),
            "in:6:1: warning: the text from here to the end of line 9"},
           {"#\n\x01", "in:6:1: warning: what follows the closing # is not text"}}) {
    const auto read = kRead(sample() + rest);
    EXPECT_EQ(read.deals.size(), 1U);
    ASSERT_EQ(read.warnings.size(), 1U) << rest;
    EXPECT_TRUE(read.warnings[0].starts_with(warning)) << read.warnings[0];
  }
}

TEST(ClockReader, FindsNothingInNothing) {
  for (const char* text : {"", "\n \n", "#\n"})
    EXPECT_TRUE(kRead(text) == testing::Read<Deck>()) << text;
}

TEST(ClockReader, NamesThePlaceAndCauseAfterTheGoodDecks) {
  const std::string good = sample();
  for (const auto& [bad, error] : std::vector<std::pair<std::string, std::string>>{
           {replaced(good, "6H", "9H"), "in:8:10: 9H appears twice in deck 2, and 6H is missing"},
           {replaced(good, " 3C", ""),
            "in:8:34: deck 2, from line 5, ends here with 51 of its 52 cards: 3C is missing"},
           {replaced(good, "3C", "#REF!"),
            "in:8:34: deck 2, from line 5, ends here with 51 of its 52 cards: 3C is missing; the # "
            "on line 8 starts a comment"},
           {"TS QC #\n" + good,
            "in:5:4: deck 2, from line 5, ends here with 2 of its 52 cards: 50 cards are missing"},
           {"TS\nDeal 3\n" + good,
            "in:5:1: deck 2, from line 5, ends here with 1 of its 52 cards, before \"Deal\" on "
            "line 6: 51 cards are missing"},
           {replaced(good, "TS", "XS"),
            "in:5:1: \"XS\" in deck 2 is not a card, such as TS or 10♠"},
           {"♠T 1C QC\n", "in:5:4: \"1C\" in deck 2 is not a card, such as TS or 10♠"},
           {"TS,,QC\n", "in:5:5: there is an empty cell before \"QC\" in deck 2"},
           {std::string("TS Q\0C", 6),
            "in:5:5: this is not plain text: it holds the control code 0x00"},
           {"  " + std::string(4097, 'x'), "in:5:3: a word is longer than 4096 bytes"}}) {
    const auto read = kRead(good + bad);
    EXPECT_EQ(read.error, error);
    EXPECT_EQ(read.deals.size(), 1U) << error;
  }
  EXPECT_EQ(kRead("\nDear diary\n").error, "in:2:1: there is text here but no deck of 52 cards");
}

TEST(ClockReader, ReadsALineOfAnyLength) {
  std::string line;
  for (int i = 0; i < 1000; ++i)
    line += i == 0 ? replaced(sample(), "\n", " ") : line.substr(0, 156);
  const auto read = kRead(line + "\x01");
  EXPECT_EQ(read.deals.size(), 1000U);
  EXPECT_TRUE(read.error.starts_with("in:1:156001: ")) << read.error;
}

}  // namespace
}  // namespace cardsmith::clock
