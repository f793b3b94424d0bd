// FreeCell's games in progress and its standard notation.
#include <gmock/gmock.h>

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/cards/names.hpp"
#include "cardsmith/freecell/games.hpp"
#include "games/patience/history.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/writer.hpp"
#include "support/forms.hpp"
#include "support/plain_patience.hpp"
#include "support/refusal.hpp"
#include "support/shell.hpp"

namespace cardsmith::patience {
namespace {

using ::testing::HasSubstr;
using testing::replaced;

/// With a blank field for an empty cell, and a colon before each column.
std::string in_fields(const Position& position) {
  std::string text = "Foundations:";
  for (int suit = 0; suit < kSuits; ++suit) {
    char top = '0';
    for (const Card card : position.gone)
      top = index(card.suit()) == suit ? letter(card.rank()) : top;
    text += {' ', letter(Suit(suit)), '-', top};
  }
  text += "\nFreecells:";
  for (const std::optional<Card> cell : position.cells)
    text += cell ? "  " + rank_first(*cell) : "    ";
  for (const Pile& column : position.table) {
    text += "\n:";
    for (const Card card : column) text += ' ' + rank_first(card);
  }
  return text + '\n';
}

testing::Read<Position> read_games(const std::string& text, int cells = 4) {
  return testing::read_all<Reader, Position>(text, freecell::rules(cells).shape());
}

TEST(GameInProgress, IsReadAtEveryPointOfAWin) {
  Game game(freecell::rules(), 24);
  std::vector<Position> positions;
  std::string fields;
  for (const Move move : solve(game).moves) {
    positions.push_back(game.position());
    fields += in_fields(game.position());
    game.play(move);
  }
  const std::string dashes = replaced(fields, "    ", " -");
  const std::string blank_lines =
      replaced(replaced(dashes, "\n: ?", "\n"), "Foundations", "Founds");
  for (const std::string& form :
       {fields, dashes, blank_lines, replaced(blank_lines, " .-0", ""),
        replaced(dashes, "\n", "\r\n\r\n"), replaced(dashes, "T(?=[CDHS\\s])", "10"),
        in_lower_case(dashes), replaced(dashes, "(.)-([A2-9TJQK])", "$2$1")}) {
    const auto got = read_games(form);
    EXPECT_EQ(got.error, "") << form;
    EXPECT_TRUE(got.deals == positions) << form;
  }
}

TEST(GameInProgress, NamesWhatIsWrong) {
  const std::string columns = ": KC\n: KD QS\n:\n: KH KS\n";
  const std::string home = "Foundations: H-J C-J D-Q S-J\n";
  EXPECT_EQ(read_games(home + "Freecells: QH - - QC\n" + columns).error, "");
  EXPECT_THAT(read_games(home + "Freecells: QH - - QC\n" + columns, 2).error,
              HasSubstr("2:19: in board 1, QC is in cell 4, but the game has only 2"));
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {home + "Freecells: QH\n" + columns, "there are too few cards, and QC is missing"},
           {home + "Freecells: QH QC 3H\n" + columns,
            "2:18: in board 1, 3H appears twice, first on line 1"},
           {home + "Reserve: QH QC\n" + columns, R"(2:1: in board 1, "Reserve:" is not a label)"},
           {home + "QH QC\n" + columns, "2:1: in board 1, the other columns start with a mark"},
           {home + ":\n:\n:\n:\n: QH QC\n" + columns,
            "10:1: in board 1, the table has more than 8"},
           {home + "2: QH QC KC\n2: KD QS KH KS\n",
            "3:1: in board 1, number 2 comes where 3 was expected"},
           {"Foundations: H-14\n", R"(1:14: in board 1, "H-14" is not a card)"}}) {
    EXPECT_THAT(read_games(text).error, HasSubstr(cause));
  }
}

TEST(GameInProgress, KeepsEachColumnAndCellInItsPlace) {
  const std::string head = "Foundations: H-Q C-Q D-9 S-Q\nFreecells: - TD\n";
  const std::string columns = "KC\n\nKD QD JD\nKH\nKS\n";
  const Position expected = read_games(head + columns).deals.at(0);
  ASSERT_TRUE(expected.table[1].empty() && expected.table[4].size() == 1 && expected.cells[1]);
  const std::string numbered = "1: KC\n2:\n3: KD QD JD\n4: KH\n5: KS\n6:\n7:\n8:\n";
  for (const std::string& form :
       {head + numbered, head + replaced(numbered, "2:\n", ""), head + replaced(numbered, ":", "."),
        head + replaced(numbered, "(\\d:)", "Column $1"),
        head + replaced(numbered, "\\d:\n", "- \n"),
        head + replaced(replaced(numbered, ":\n", ": -\n"), "\\d", ""),
        head + replaced(columns, "\n\n", "\n(empty)\n"), columns + '\n' + head,
        head + "# the table\n" + columns, head + "- - -\n" + columns,
        replaced(head + numbered, "(.+)", "> $1"), replaced(head, "Free", "\nFree") + columns,
        replaced(head, " - TD", "     10D") + columns}) {
    const auto got = read_games(form + form);
    EXPECT_EQ(got.error, "") << form;
    EXPECT_TRUE(got.deals == std::vector(2, expected)) << form;
  }
}

TEST(GameInProgress, WarnsOfLinesThatCouldBeRows) {
  const std::string board = "Foundations: H-J C-J D-J S-J\n@KC KD KH\n@QC QD QH\n@KS QS\n";
  const testing::Shell shell;
  EXPECT_THAT(shell.run("cardsmith freecell solve", replaced(board, "@", "")).err,
              HasSubstr("could be rows"));
  EXPECT_EQ(shell.run("cardsmith freecell solve", replaced(board, "@", ": ")).err, "");
}

TEST(ChosenPlace, IsWhereTheCardGoes) {
  Game game(freecell::rules(4), DealNumber(1));
  play_history(game, "6s-CELL3 9C-cell1 9C-cell4 2H-cell");
  EXPECT_EQ(to_string(game.history()), "6S-cell3 9C-cell 9C-cell4 2H-cell");
  EXPECT_THAT(game.position().cells, ::testing::ElementsAre(parse_card("2H"), std::nullopt,
                                                            parse_card("6S"), parse_card("9C")));
  for (const char* const wrong : {"6H-cell3", "6H-cell5", "6H-cell0", "6H-cell02", "6H-cell257",
                                  "6H-space1", "6H-space9", "8D-9C2", "6H-home1", "draw1"})
    EXPECT_THROW(play_history(game, wrong), IllegalMove) << wrong;
}

TEST(ChosenPlace, IsTheSameInBothNotationsOnTheCommandLine) {
  const testing::Shell shell;
  const std::string explain = "cardsmith freecell explain --number 2 --cells 2 --after ";
  EXPECT_THAT(shell.run(explain + "JH-cell2").out, HasSubstr("Cells: -- JH\n"));
  EXPECT_EQ(shell.run(explain + "JH-cell2").out, shell.run(explain + "4b").out);
}

TEST(StandardNotation, SurvivesARoundTrip) {
  Random random(1);
  for (int number = 1; number <= 20; ++number) {
    Game game(freecell::rules(), number);
    const Moves win = solve(game).moves;
    for (const Move move : std::span(win).first(win.size() / 2)) game.play(move);
    testing::play_at_random(game, random, 40);
    Game again = game.after_first(0);
    const TypedMoves written = write_line(again, game.history(), Notation::standard);
    for (const std::string& word : written)
      EXPECT_TRUE(is_standard_move(again.rules().shape(), word)) << word;
    play_history(again, written);
    EXPECT_EQ(again.history(), game.history()) << number;
  }
}

TEST(StandardNotation, KeepsThePlayersChoiceOfCellAndSpace) {
  const std::string board =
      "Foundations: H-T C-T D-T S-T\n: JC KD QS JD\n: JH KC QH\n:\n:\n: QD KS JS\n: QC KH\n";
  Game game(freecell::rules(), read_games(board).deals.at(0));
  play_history(game, "2D 18v2 6c 84 d7 57");
  EXPECT_EQ(to_string(game.history()), "QH-cell4 QS-space8 KH-cell3 JD-space4 QH-space7 JS-QH");
  for (const auto& [move, word] :
       {std::pair{"KH-space", "c3"}, {"QH-space", "73v2"}, {"JD-home", "4h"}})
    EXPECT_EQ(write_move(game, *parse_move(move), Notation::standard), word);
}

TEST(StandardNotation, NamesWhatIsWrong) {
  for (const auto& [moves, refusal] : std::vector<std::pair<std::string, std::string>>{
           {"1a 2a", "move 2: 2a: cell a already holds 6S"},
           {"b1", "move 1: b1: cell b is empty"},
           {"1c", "move 1: 1c: this game has no cell c"},
           {"12v9", "move 1: 12v9: column 1 has fewer than 9 cards"},
           {"12",
            "move 1: 12: 6S cannot go on 9C: it must be one rank lower, and of the other colour"},
           {"19", R"(move 1: "19" is not a move)"},
           {"12v", R"(move 1: "12v" is not a move)"}}) {
    EXPECT_THAT(testing::refusal_of(freecell::rules(2), moves), HasSubstr(refusal));
  }
}

TEST(StandardNotation, GoesOnFromThePlayersOwnMoves) {
  const testing::Ran ran = testing::Shell().run(
      "rest=$(cardsmith freecell solve --number 1 --after '3d 32 7b' --notation standard | tail -n "
      "1);"
      "cardsmith freecell solve --number 1 --after \"3d 32 7b $rest\" --json");
  EXPECT_EQ(ran.out, R"({"result":"won","left":0,"moves":[],"number":"1"})"
                     "\n");
  EXPECT_EQ(ran.err, "");
}

}  // namespace
}  // namespace cardsmith::patience
