// A deck as books print it.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/numbered.hpp"
#include "games/clock/reader.hpp"
#include "games/clock/writer.hpp"
#include "support/both_readers.hpp"
#include "support/forms.hpp"
#include "support/shell.hpp"

namespace cardsmith::clock {
namespace {

using testing::replaced;

const Deck kWon = numbered_deck(12);

testing::Read<Deck> read_as(const std::string& text, Order order = Order::bottom) {
  return testing::read_all<Reader, Deck>(text, order);
}

/// A line for each pile, after the next of these labels.
std::string piles(const std::string& labels = "1: 2: 3: 4: 5: 6: 7: 8: 9: 10: 11: 12: 13:",
                  bool top_first = true) {
  std::string lines;
  int pile = 0;
  for (const std::string& label : text::split_words(labels)) {
    lines += label;
    for (int nth = 0; nth < kPileSize; ++nth)
      lines += ' ' + rank_first(kWon.dealt(Rank(pile), top_first ? nth : kPileSize - 1 - nth));
    lines += '\n';
    ++pile;
  }
  return lines;
}

TEST(ClockPiles, AreReadWhateverTheirLabelsAndTheirOrder) {
  const std::string numbers = piles();
  const std::string hours = replaced(replaced(numbers, "13:", "Centre:"), "(\\d):", "$1 o'clock:");
  std::vector<std::string> forms = testing::shared_forms(numbers);
  forms.insert(
      forms.end(),
      {numbers, hours, replaced(hours, ": ", "\n"), replaced(numbers, "(\\d+):", "Pile $1"),
       replaced(numbers, "\n", " "), replaced(numbers, "(\\d+:)", "\u2022 Stack $1"),
       replaced(hours, "([^]*)(Centre.*\n)", "$2$1"), piles("A 2 3 4 5 6 7 8 9 10 J Q K"),
       piles("I II III IV V VI VII VIII IX X XI XII Center"),
       piles(
           "One: Two: Three: Four: Five: Six: Seven: Eight: Nine: Ten: Eleven: Twelve: Centre:")});
  for (const std::string& form : forms) {
    const auto got = read_as(form);
    EXPECT_EQ(got.error, "") << form;
    EXPECT_TRUE(got.warnings.empty() && got.deals == std::vector{kWon}) << form;
  }
  EXPECT_EQ(read_as("Figure 4\n" + hours + hours).labels,
            (std::vector<std::string>{"Figure 4", ""}));
}

TEST(ClockPiles, AreListedFromTheBottomInTheOrderOfDealing) {
  EXPECT_EQ(read_as(piles("A 2 3 4 5 6 7 8 9 10 J Q K", false), Order::dealt).deals,
            std::vector{kWon});
}

TEST(ClockPiles, StandInColumnsUnderAHeaderOfRanks) {
  std::string rows;
  for (int i = 0; i < kCards; ++i)
    rows += rank_first(kWon.dealt(Rank(i % kRanks), i / kRanks)) + (i % kRanks == 12 ? '\n' : ',');
  const std::string text = "A,2,3,4,5,6,7,8,9,10,J,Q,K\n" + rows + rows;
  EXPECT_EQ(read_as(text).deals, (std::vector{kWon, kWon}));
  EXPECT_EQ(testing::answered_in_bulk(replaced(text, ",", " "), {}),
            testing::answered_plainly(text));
}

TEST(ClockPiles, ANumberedListIsStillOneListOfCardsAndSaysSo) {
  const std::string list = replaced(piles(), ":", ".");
  const auto got = read_as(list);
  EXPECT_EQ(got.deals, read_as(replaced(piles(), "\\d+:", "")).deals);
  EXPECT_THAT(got.warnings, ::testing::ElementsAre(::testing::HasSubstr("give --order piles")));
  EXPECT_EQ(read_as(list, Order::piles).deals, std::vector{kWon});
}

TEST(ClockPiles, AFormThatIsNotUnderstoodGetsAWarning) {
  const std::string deck = replaced(testing::project_file("examples/clock.txt"), "#\n", "");
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {replaced(piles(), "(\\d+:)", "P$1"), "these 13 groups"},
           {replaced(piles(), "(\\d+): ", "## $1\n"), "these 13 groups"},
           {"Pile, bottom, 2nd, 3rd, top\n" + piles(), "read from its top card"},
           {"The top card is last\n" + piles(), "read from its top card"},
           {"1 2 3 4 5 6 7 8 9 10 11 12 13\n" + deck, "this line was not used"},
           {"Heap 1 2 3 4 5 6 7 8 9 10 11 12 Hub\n" + deck, "this line was not used"},
           {deck + "A 2 3 4 5 6 7 8 9 10 J Q K\n", "this line was not used"}}) {
    EXPECT_THAT(read_as(text).warnings, ::testing::ElementsAre(::testing::HasSubstr(cause)))
        << text;
  }
  EXPECT_THAT(read_as("From top to bottom\n" + piles()).warnings, ::testing::IsEmpty());
}

TEST(ClockPiles, AFaultIsNamedAtItsLabel) {
  EXPECT_EQ(read_as(replaced(piles(), "\n5:", "\n4:")).error,
            "in:5:1: deck 1 has two piles at 4 o'clock");
  EXPECT_EQ(read_as(replaced(piles(), " (..)\n5:", "\n5: $1")).error,
            "in:4:1: the label for 4 o'clock in deck 1 is followed by 3 cards, but a pile has 4");
}

TEST(ClockOrder, EveryCommandReadsWhatDealWrites) {
  const testing::Shell shell;
  for (const char* order : {"dealt", "piles"}) {
    for (const char* verb : {"solve", "explain --json", "explain --at 9 --no-caption --svg -"}) {
      shell.run(fmt::format("cardsmith clock deal --number 12 --order {} > in", order));
      EXPECT_EQ(
          shell.run(fmt::format("cardsmith clock {} --order {} in", verb, order)).out,
          shell.run(fmt::format("cardsmith clock deal --number 12 | cardsmith clock {}", verb))
              .out);
    }
  }
}

TEST(ClockOrder, DealtIsTheStatementsOrderBackwards) {
  EXPECT_EQ(testing::Shell()
                .run("grep -v '#' examples/clock.txt | tr ' ' '\\n' | tac |"
                     "cardsmith clock solve --order dealt")
                .out,
            "44,KD\n");
}

}  // namespace
}  // namespace cardsmith::clock
