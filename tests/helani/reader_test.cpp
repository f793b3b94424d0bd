#include "games/helani/reader.hpp"

#include "games/helani/cost.hpp"
#include "games/helani/writer.hpp"
#include "support/deals.hpp"
#include "support/forms.hpp"
#include "support/shell.hpp"

namespace cardsmith::helani {
namespace {

using testing::replaced;
using testing::shared_forms;

constexpr auto kRead = testing::read_all<Reader, Deal>;

std::string sample() { return testing::project_file("examples/helani.txt"); }

/// The sample, with its start line as $1 and its rows as $2 to $5.
std::string laid_out(const std::string& layout) {
  return replaced(sample(), "(.*)\n(.*)\n(.*)\n(.*)\n(.*)\n", layout);
}

TEST(HelaniReader, ReadsEveryFormAlike) {
  const std::string clean = sample() + sample();
  std::vector<std::string> forms = shared_forms(clean);
  for (const std::string& one :
       {laid_out("$1\n$2 $3 $4 $5\n"),
        laid_out("$1 $2 $3 $4 $5 "),
        laid_out("10♦ 9h\n$2\n$3\n$4\n$5\n"),
        laid_out("$1\nA 2 3 4 5 6 7 8 9 10 J Q K\n$2\n$3\n$4\n$5\n"),
        laid_out("Suit A 2 3 4 5 6 7 8 9 T J Q K\n$1\n♠ $5\nDiamonds:\t\t$2\nh $4\nClub $3\n"),
        laid_out("$1\n1 2 3 4 5 6 7 8 9 10 11 12 13\n$2\n$3\n$4\n$5\n"),
        laid_out("1 2 3 4 5 6 7 8 9 10 11 12 13\n$1\n$2\n$3\n$4\n$5\n"),
        laid_out("$1\nSuit 1 2 3 4 5 6 7 8 9 10 11 12 13\nD $2\nC $3\nH $4\nS $5\n"),
        laid_out("$1\n1 2 3 4 5 6 7 8 9 10 11 12 13\nD $2\nC $3\nH $4\nS $5\n"),
        laid_out("End card: H9\nStart=D10\nCosts:\n$2\n$3\n$4\n$5\n"),
        laid_out("From D10 to H9\n$2\n$3\n$4\n$5\n"),
        laid_out("end,start\nH9,D10\n$2\n$3\n$4\n$5\n"),
        laid_out("deal,end_card,start_card\n1,H9,D10\n$2\n$3\n$4\n$5\n"),
        laid_out("Goal Start\nH9 D10\n$2\n$3\n$4\n$5\n"),
        laid_out("Deal #2: $1\n$2\n$3\n$4\n$5\n"),
        laid_out("Deal #2: $1\n$&"),
        laid_out("2. $&"),
        laid_out("Input\n$&Output\n4 67\nD10 S10 H10 H9\n"),
        "2 3 4 5 6 7 8 9 10 Jack Queen King Ace\n" +
            replaced(sample(), "\n(\\d+) ([^\n]*)", "\n$2 $1"),
        replaced(sample(), " (\\d+)", " $1.0"),
        replaced(sample(), " (\\d+)", ";$1,0"),
        replaced(sample(), " (\\d+)", ",\"$1,00\"")}) {
    forms.push_back(one + one);
  }
  for (const std::string& form : forms) {
    const auto read = kRead(form);
    EXPECT_EQ(read.error, "") << form;
    EXPECT_TRUE(read.warnings.empty()) << form;
    EXPECT_TRUE(read.deals == std::vector(2, testing::sample_deal())) << form;
  }
}

TEST(HelaniReader, ReadsBackWhatIsWritten) {
  Random random(1);
  std::vector<Deal> deals;
  std::string text;
  for (int i = 0; i < 200; ++i) {
    deals.push_back(testing::random_deal(random, testing::nth_costs(i)));
    append_deal(text, deals.back());
  }
  const auto read = kRead(text + "DA\n");
  EXPECT_TRUE(read.deals == deals);
  EXPECT_TRUE(read.error.starts_with("in:1001:1: ")) << read.error;
}

// Fed a byte at a time, the reader never sees enough text to take its short cut.
TEST(HelaniReader, TakesItsShortCutOnlyWhereThatChangesNothing) {
  Random random(2);
  const std::string clean = sample() + sample() + sample() + sample() + sample() + sample();
  for (int i = 0; i < 1000; ++i) {
    std::string text = clean;
    text[sample().size() + random.below(200)] = " \n\r\t,0159:/?DHx.-#\x10"[random.below(19)];
    EXPECT_FALSE(kRead(text).deals.empty());
  }
}

TEST(HelaniReader, NamesThePlaceAndCauseAfterTheGoodDeals) {
  const std::string good = sample();
  for (const auto& [bad, error] : std::vector<std::pair<std::string, std::string>>{
           {replaced(good, "D10", "X10"),
            "6:1: expected the start card, such as D10, but \"X10\" is not a card"},
           {replaced(good, "H9", "Hnine"),
            "6:5: expected the end card, such as D10, but \"Hnine\" is not a card"},
           {replaced(good, "H9", "TD"), "6:5: D10 is both the start and the end card"},
           {replaced(good, " 38", ""), "8:34: the row for clubs has 12 costs, not 13"},
           {replaced(good, " 38", " 38 1"),
            "8:40: the row for clubs has 14 costs, not 13; if the first column numbers the rows, "
            "remove it"},
           {replaced(replaced(good, " ", ";"), "74", "74\u00A0000"),
            "7:38: the row for diamonds has 14 costs, not 13; write each cost without a space "
            "inside it"},
           {laid_out("$1\n0 1 2 3 4 5 6 7 8 9 10 11 12\n$2\n$3\n$4\n$5\n"),
            "11:1: this is a fifth row of costs: a header row must read A 2 3 ... K, and a new "
            "deal must start with its two cards"},
           {replaced(good, " 74", ",,74"), "7:5: there is an empty cell before \"74\""},
           {replaced(good, "74", "-74"), "7:4: the cost \"-74\" is negative"},
           {replaced(good, "74", "7.4"), "7:4: the cost \"7.4\" is not a whole number"},
           {laid_out("$1\n$2\n$3\n$4\n") + good, "9:34: only 3 of the 4 rows of costs are here"},
           {laid_out("$1\nD $2\nD $3\n"), "8:1: there are two rows for diamonds"},
           {laid_out("$1\nD $2\n$3\n"), "8:1: if one row starts with its suit, every row must"},
           {laid_out("$1\n$2\n#N/A\n$4\n$5\n"),
            "10:37: only 3 of the 4 rows of costs are here; the # on line 8 starts a comment"},
           {replaced(good, "38", "#N/A"),
            "8:34: the row for clubs has 12 costs, not 13; the # on line 8 starts a comment"},
           {laid_out("From S2 to S3\nD1O H99\n$2\n"),
            "8:1: expected the start card, such as D10, but \"61\" is not a card"},
           {laid_out("Start: D10\nEnd: H99\n$2\n"),
            "6:8: no card is named as the end to go with this one"},
           {"Start: S2 End: S3\n", "6:16: only 0 of the 4 rows of costs are here"},
           {laid_out("Deal 2\n$2\n"),
            "7:1: expected the start card, such as D10, but \"61\" is not a card"}}) {
    const auto read = kRead(good + bad);
    EXPECT_EQ(read.error, "in:" + error + " (deal 2)");
    EXPECT_EQ(read.deals.size(), 1U) << error;
  }
}

TEST(HelaniReader, LetsOnlyAHeaderPutTheEndCardFirst) {
  const auto read = kRead(laid_out("end,start\nH9,D10\n$2\n$3\n$4\n$5\nStart and end\n$&") +
                          "The end is near the start\n" + sample());
  EXPECT_TRUE(read.deals == std::vector(3, testing::sample_deal()));
  ASSERT_EQ(read.warnings.size(), 1U);
  EXPECT_TRUE(read.warnings[0].starts_with("in:13:5: warning: this names the end first"));
}

TEST(HelaniReader, TakesOneToThirteenForCostsUnlessThereIsAFifthRow) {
  const auto read = kRead(laid_out("$1\n1 2 3 4 5 6 7 8 9 10 11 12 13\n$3\n$4\n$5\n") + sample());
  ASSERT_EQ(read.deals.size(), 2U);
  EXPECT_EQ(read.deals[0].costs()[12], 13);
}

TEST(HelaniReader, KeepsAHeaderForAllTheDealsBelowIt) {
  const std::string swapped = replaced(sample(), "D10 H9", "H9 D10");
  std::string text = "End card;Start card\n";
  for (int i = 0; i < 8; ++i) text += swapped;
  EXPECT_TRUE(kRead(text + "start end\n" + sample()).deals ==
              std::vector(9, testing::sample_deal()));
}

TEST(Cost, IsReadWhereOnlyOneWholeNumberCanBeMeant) {
  for (const auto& [word, cost] : std::vector<std::pair<std::string, int>>{{"0", 0},
                                                                           {"007", 7},
                                                                           {"+5", 5},
                                                                           {"61.0", 61},
                                                                           {"61,0", 61},
                                                                           {"1,000", 1000},
                                                                           {"1,00,000", 100'000},
                                                                           {"1.000.000", 1'000'000},
                                                                           {"1,500.00", 1500},
                                                                           {"1.500,00", 1500},
                                                                           {"0.000", 0},
                                                                           {"1e+05", 100'000},
                                                                           {"1.5E3", 1500}}) {
    EXPECT_EQ(parse_cost(word), (std::variant<int, std::string>(cost))) << word;
  }
  for (const char* word : {"1.000", "1.500", "61,5", "1,2,3", "1000001", "99999999999999999999",
                           "1e99", "-1", ".", "e5", "1e", "0x10", "$5"}) {
    EXPECT_TRUE(std::holds_alternative<std::string>(parse_cost(word))) << word;
  }
}

}  // namespace
}  // namespace cardsmith::helani
