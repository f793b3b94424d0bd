// The forms of a board that only some games have, and the errors.
#include <gmock/gmock.h>

#include <sstream>

#include "cardsmith/freecell/games.hpp"
#include "cardsmith/golf/games.hpp"
#include "cardsmith/klondike/games.hpp"
#include "cardsmith/pyramid/games.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/writer.hpp"
#include "support/forms.hpp"

namespace cardsmith::patience {
namespace {

using testing::replaced;

std::string first_board(const Rules& rules) {
  std::string board;
  append_board(board, rules.shape(), rules.numbered(1));
  return board;
}

testing::Read<Position> read_boards(const Rules& rules, const std::string& text) {
  return testing::read_all<Reader, Position>(text, rules.shape());
}

void expect_first_deal(const Rules& rules, const std::string& text) {
  const auto got = read_boards(rules, text + text);
  EXPECT_EQ(got.error, "") << text;
  EXPECT_EQ(got.deals, std::vector(2, rules.numbered(1))) << text;
}

TEST(Board, IsWrittenAsOtherSolversWriteIt) {
  EXPECT_EQ(first_board(golf::rules()), R"(Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S
)");
}

TEST(Board, MayHaveItsColumnsWrittenAcross) {
  expect_first_deal(golf::rules(), R"(Tableau:
1  2  3  4  5  6  7
JD 2D 9H JC 5D 7H 7C
5H KD KC 9S 5S AD QC
KH 3H 2S KS 9D QD JS
AS AH 3C 4C 5C TS QH
4H AC 4D 7S 3S TD 4S

Foundation: TH   Stock: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
)");
}

TEST(Board, OfFreeCellMayBeWrittenAcross) {
  expect_first_deal(freecell::rules(), R"(JD 2D 9H JC 5D 7H 7C 5H
KD KC 9S 5S AD QC KH 3H
2S KS 9D QD JS AS AH 3C
4C 5C TS QH 4H AC 4D 7S
3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS 6C 3D 8C TC
6S 9C 2H 6H
)");
}

TEST(Board, OfKlondikeHasAllItsBracketsOrNone) {
  const Rules& rules = klondike::rules();
  const std::string board = first_board(rules);
  EXPECT_THAT(board, ::testing::HasSubstr("2H 6H\nQH\n<7H> TS\n<5D> <9S> 5C\n"));
  expect_first_deal(rules, replaced(board, "[<>]", ""));
  expect_first_deal(rules, "Foundations: H-0 C-0 D-0 S-0\n" + board);
  expect_first_deal(rules, board.substr(0, board.find('\n')) + R"(
QH <7H> <5D> <JC> <9H> <2D> <JD>
    TS  <9S> <KC> <KD> <5H> <7C>
         5C  <KH> <QC> <AD> <5S>
              4C  <KS> <2S> <3H>
                   3C  <QD> <9D>
                        AH  <JS>
                             AS
)");
  expect_first_deal(rules, replaced(board, " 4H AC", " <4H> <AC>"));
  const std::string backwards =
      replaced(board, "\n(.*\n)(.*\n)(.*\n)(.*\n)(.*\n)(.*\n)(.*\n)", "\n$7$6$5$4$3$2$1");
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{

           {replaced(replaced(backwards, "[<>]", ""), "\n(?=.)", "\nColumn: "),
            "column 1 has 7 cards, not 1"},
           {replaced(board, "<9S>", "9S"), "4:6: in board 1, 9S is dealt face down"},
           {replaced(board, "TS", "<TS>"), "3:6: in board 1, TS cannot be face down there"}}) {
    EXPECT_THAT(read_boards(rules, text).error, ::testing::HasSubstr(cause));
  }
}

TEST(Board, InRowsNeedsNoLabels) {
  const std::string peaks = first_board(golf::tripeaks());
  const std::string parts = "Talon: (.*)\nFoundations: (..)\n([^]*)";
  expect_first_deal(golf::tripeaks(), replaced(peaks, parts, "$3$2\n$1\n"));
  expect_first_deal(golf::tripeaks(), replaced(peaks, parts, "$3$2 $1\n"));
  expect_first_deal(golf::tripeaks(), replaced(peaks, parts, "$3$1\nFoundations: $2\n"));
  EXPECT_THAT(read_boards(golf::tripeaks(), replaced(peaks, parts, "$3$1\n$2\n")).error,
              ::testing::HasSubstr("the foundation has 0 cards"));
  expect_first_deal(pyramid::rules(),
                    replaced(first_board(pyramid::rules()), "Talon: (.*)\n([^]*)", "$2$1\n"));
}

TEST(Board, OfBlackHoleNeedNotNameItsAce) {
  const std::string fans = replaced(first_board(golf::black_hole()), "Foundations: AS\n", "");
  expect_first_deal(golf::black_hole(), fans);
  expect_first_deal(golf::black_hole(), fans + "Foundations: AS\n");
  EXPECT_THAT(
      read_boards(golf::black_hole(), "Foundations: JD\n" + replaced(fans, "JD", "AS")).error,
      ::testing::StartsWith("in:2:1: in board 1, AS must start the foundation."));
  EXPECT_THAT(read_boards(golf::black_hole(), replaced(fans, "KS", "AS")).error,
              ::testing::StartsWith(
                  "in:1:4: in board 1, AS must start the foundation, and KS is missing."));
}

TEST(Board, MayNumberItsLines) {
  std::istringstream lines(first_board(pyramid::rules()));
  std::string text;
  int row = 0;
  for (std::string line; std::getline(lines, line); ++row)
    text += (row == 0 ? "" : "Row " + std::to_string(row) + (row % 2 == 0 ? ": " : ":\n")) + line +
            '\n';
  expect_first_deal(pyramid::rules(), text);
}

TEST(Board, WithItsColumnsOnOneLineIsNeverDealtAsAPack) {
  for (const Rules* const rules : {&golf::black_hole(), &golf::all_in_a_row()}) {
    const std::string board = first_board(*rules);
    const std::string columns = replaced(board, "Foundations.*\n|\n$", "");
    expect_first_deal(*rules, "[[" + replaced(replaced(columns, " ", ", "), "\n", "], [") + "]]\n");
    for (const std::string& text :
         {replaced(board, "\n", " "), "Tableau: " + replaced(columns, "\n", " "),
          replaced(columns, "\n", "; "), replaced(columns, "\n", " | ")}) {
      EXPECT_THAT(read_boards(*rules, text).error,
                  ::testing::ContainsRegex("in board 1, the (one )?line has"))
          << text;
    }
  }
}

TEST(Board, WarnsOfAnAnswerThatCouldBeAPack) {
  std::string text = first_board(golf::all_in_a_row()) + "won\n";
  for (const Card card : CardSet::pack()) text += to_string(Move::take(card)) + ' ';
  const auto got = read_boards(golf::all_in_a_row(), text);
  EXPECT_EQ(got.deals.size(), 1);
  EXPECT_THAT(got.warnings, ::testing::ElementsAre(::testing::StartsWith("in:16:1: warning:")));
}

TEST(Board, ThatLacksALineTakesNoneFromTheNext) {
  const std::string fans = replaced(first_board(golf::black_hole()), "Foundations: AS\n", "");
  const std::string cut = replaced(fans, "JD KS TH", "JD KS TH is a fan");
  const std::string next = replaced(fans, "JD KS TH\n2D", "JD KS 2D\nTH");
  for (const std::string& text :
       {cut + "\n" + next, "Foundations: AS\n" + cut + "Foundations: AS\n" + next}) {
    EXPECT_THAT(read_boards(golf::black_hole(), text).error,
                ::testing::HasSubstr("16 columns, not 17, and JD, TH and KS are missing; \"JD KS"));
  }
}

TEST(Board, TakesItsLabelFromTheHeadingAboveIt) {
  const std::string board = first_board(golf::rules());
  EXPECT_THAT(read_boards(golf::rules(), "## Table talk\n" + board + board + "Deal 3: " + board +
                                             "Foundations of golf\n\n" + board)
                  .labels,
              ::testing::ElementsAre("Table talk", "", "Deal 3", "Foundations of golf"));
}

TEST(Board, ThatIsWrongGetsItsPlaceAndCause) {
  const std::string board = first_board(golf::rules());
  const std::string expected =
      R"(. A deal is 7 columns of 5, "Foundations:" with 1 card and "Talon:" with 16; or one line )"
      R"(of 52 cards. A game in progress needs "Gone:" with all or none of the cards that are )"
      "gone, a - on the table, or --in-progress";
  const std::string bare = replaced(board, "\\w+: ", "");
  for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
           {replaced(board, "KD", "KH"),
            "4:4: in board 1, KH appears twice, first on line 3, and KD is missing"},
           {replaced(board, "KD ", ""),
            "4:10: in board 1, column 2 has 4 cards, not 5, and KD is missing" + expected},
           {replaced(board, "\n2D", " 2D\n"),
            "3:16: in board 1, column 1 has 6 cards, not 5" + expected},
           {replaced(board, " 6H\nFoundations:", "\nFoundations: 6H"),
            "2:17: in board 1, the foundation has 2 cards, not 1" + expected},
           {replaced(board, "7C .*\n", "") + board,
            "8:1: in board 1, the table has 6 columns, not 7, and 7C, QC, QH, 4S and JS are "
            "missing" +
                expected},
           {replaced(board, "Foundations: TH", "Base: TH"),
            R"(2:1: in board 1, "Base: TH" is not a label here)"},
           {replaced(replaced(bare, "\n", " "), "((.. ){13})", "$1\n"),
            "1:16: in board 1, column 1 has 13 cards, not 5" + expected},
           {replaced(replaced(board, " 8D", "\n8D"), " 4S", ""),
            "10:10: in board 1, column 7 has 4 cards, not 5, and 4S is missing" + expected},
           {replaced(replaced(bare, "\n", " "), " 4S", ""),
            "1:151: in board 1, the line has 51 cards, not 52, and 4S is missing" + expected},
           {R"({"number":"1","deck":[)" + replaced(bare, "\n", " ") + "]}",
            "1:3: in board 1, this is a deck for Clock, listed from its bottom"},
           {replaced(board, "KD", "1D"),
            "4:4: in board 1, \"1D\" is not a card, such as TS or 10\u2660"},
           {replaced(board, " 8D", " Stock: 8D"),
            R"(1:26: in board 1, "Stock:" names a pile again)"},
           {"Dear reader,\n", R"(1:1: there is text here but no board of 7 columns of 5, )"
                              R"("Foundations:" with 1 card and "Talon:" with 16)"}}) {
    EXPECT_EQ(read_boards(golf::rules(), text).error, "in:" + error);
  }
}

}  // namespace
}  // namespace cardsmith::patience
