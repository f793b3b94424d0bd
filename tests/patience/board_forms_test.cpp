// Boards as other programs, spreadsheets and people write them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cardsmith/book/games.hpp"
#include "cardsmith/cards/names.hpp"
#include "cardsmith/freecell/games.hpp"
#include "cardsmith/golf/games.hpp"
#include "cardsmith/klondike/games.hpp"
#include "cardsmith/patience/sketch.hpp"
#include "cardsmith/pyramid/games.hpp"
#include "games/patience/history.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/writer.hpp"
#include "support/forms.hpp"
#include "support/plain_patience.hpp"
#include "support/shell.hpp"

namespace cardsmith::patience {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::replaced;

std::string written(const Rules& rules, const Position& position) {
  std::string text;
  append_board(text, rules.shape(), position);
  return text;
}

std::string written_after(const Rules& rules, int number, const std::string& moves = "") {
  Game game(rules, number);
  play_history(game, moves);
  return written(rules, game.position());
}

testing::Read<Position> reading(const Rules& rules, const std::string& text,
                                const ReadOptions& options = {}) {
  return testing::read_all<Reader, Position>(text, rules.shape(), options);
}

/// The one board of the text, as we write it, or else the error or the first warning.
std::string cleaned(const Rules& rules, const std::string& text, const ReadOptions& options = {}) {
  const auto got = reading(rules, text, options);
  if (!got.error.empty()) return got.error;
  if (!got.warnings.empty()) return got.warnings[0];
  return got.deals.size() == 1 ? written(rules, got.deals[0]) : "not one board";
}

/// The columns side by side. Each card, or blank, is put into `field`.
std::string drawn(const Shape& shape, const Position& position, const std::string& field) {
  const Sketch table = sketch_of(shape, position);
  std::string text;
  for (std::size_t row = 0; true; ++row) {
    std::string line;
    for (const auto& column : table) {
      const std::string card = row < column.size() ? rank_first(*column[row]) : "";
      const bool is_down = !card.empty() && position.is_face_down(*column[row]);
      line += fmt::format(fmt::runtime(field), is_down ? '<' + card + '>' : card);
    }
    if (line.find_first_of("CDHS") == std::string::npos) return text;
    text += line + '\n';
  }
}

TEST(DrawnTable, IsNeverMisreadInSilence) {
  Random random(1);
  int clear = 0;
  for (const Rules* const rules : {&golf::rules(), &freecell::rules(), &klondike::rules()}) {
    for (int number = 1; number <= 30; ++number) {
      Game game(*rules, number);
      testing::play_at_random(game, random, 2 * number);
      const std::string board = written(*rules, game.position());
      const std::string labels = replaced(board, "\n(?![A-Z][a-z]).*", "") + '\n';
      for (const char* const field : {"{},", "{}\t", "{:^6}", "|{:4}"}) {
        const std::string text = labels + drawn(rules->shape(), game.position(), field);
        const std::string got = cleaned(*rules, text);
        EXPECT_TRUE(got == board || got.find("could be rows") != std::string::npos) << text << got;
        clear += got == board ? 1 : 0;
      }
    }
  }
  EXPECT_GT(clear, 300);
}

TEST(DrawnTable, MayHaveGapsInItsRows) {
  const std::string dashes = "Talon: 2C\nWaste:\nKS\nQS JS\n9S - 8S\n7S - - 6S\n";
  const std::string board = cleaned(pyramid::rules(), dashes);
  ASSERT_THAT(board, HasSubstr("9S - 8S\n7S - - 6S\n- - - - -\n"));
  for (const char* const rows :
       {"      KS\n    QS  JS\n  9S      8S\n7S          6S\n", "KS\nQS,JS\n9S,,8S\n7S,,,6S\n",
        ",,,KS\n,,QS,,JS\n,9S,,,,8S\n7S,,,,,,6S\n"})
    EXPECT_EQ(cleaned(pyramid::rules(), std::string("Talon: 2C\nGone:\n") + rows), board) << rows;
  EXPECT_THAT(cleaned(pyramid::rules(), "Gone:\n  KS\nQS  JS\n9S 8S\n"),
              HasSubstr("row 3 has 2 places, not 3"));
}

TEST(DrawnTable, OfFcSolveHasItsCellsAndHomesOnOneLine) {
  EXPECT_EQ(
      cleaned(freecell::rules(), R"(
    10H      QC         H-9 C-J D-Q S-J
--- --- --- ---

 --  --  --  --  --  --  --  --
 KH      KD          KC
 QS      JH          QH
         KS
)"),
      "Foundations: JC QD 9H JS\nFreecells: - TH - QC\nKH QS\n-\nKD JH KS\n-\n-\nKC QH\n-\n-\n");
}

TEST(EmptyPlace, IsKept) {
  const std::string board =
      "Foundations: QC QD QH QS\nFreecells: - KD - -\nKC\n-\nKH\nKS\n-\n-\n-\n-\n";
  for (
      const char* const text :
      {"Foundations:,QD,QC,QH,QS\nFreecells:,,KD,,\nKC\n-\nKH\nKS\n",
       "KC\n-\nKH\nKS\n\nFoundations: QD QC QH QS\nFreecells: - KD\n",
       "Home: QD QC QH QS\nCells: [ ] [KD] [ ]\nKC\n-\nKH\nKS\n",
       "Home: QD QC QH QS\nCells:   empty  KD\nKC\n-\nKH\nKS\n",
       R"({"home":["QD","QC","QH","QS"],"cells":[null,"KD"],"columns":[["KC"],[],["KH"],["KS"]]})"})
    EXPECT_EQ(cleaned(freecell::rules(), text), board) << text;
}

TEST(KlondikeBoard, IsReadAsEachProgramMeansIt) {
  const Rules& rules = klondike::rules();
  const Position deal = rules.numbered(9);
  const std::string board = written(rules, deal);
  std::string json = R"({"tableau piles": [)";
  std::string pack;
  std::string digits;
  const auto add = [&](Card card) {
    pack += rank_first(card) + ' ';
    digits += fmt::format("{:02}{}", index(card.rank()) + 1,
                          std::string("CDHS").find(letter(card.suit())) + 1);
  };
  for (int row = 0; row < 7; ++row) {
    for (int column = row; column < 7; ++column) add(deal.table[column][row]);
    json += row > 0 ? ", [" : "[";
    for (const Card card : deal.table[row]) {
      json +=
          fmt::format(R"("{}{}", )", letter(card.rank()),
                      static_cast<char>(letter(card.suit()) | (deal.is_face_down(card) ? 32 : 0)));
    }
    json += ']';
  }
  std::for_each(deal.talon.begin(), deal.talon.end(), add);
  json += R"(], "stock": [)";
  std::for_each(deal.talon.rbegin(), deal.talon.rend(),
                [&](Card card) { json += '"' + rank_first(card) + "\", "; });

  for (const std::string& text :
       {json + "]}", digits, replaced(board, "Talon:(.*)", "Talon: ==>$1 <==")})
    EXPECT_EQ(cleaned(rules, text), board) << text;
  Description from_left = rules.shape().description;
  from_left.dealing = Description::Dealing::from_left;
  EXPECT_EQ(cleaned(book::rules(from_left), pack, {.knows_dealing = true}), board);
  EXPECT_THAT(reading(rules, pack + '\n' + pack).warnings,
              ElementsAre(HasSubstr("--dealing from-left")));
  const std::string longest_first =
      replaced(replaced(board, "[<>]", ""), "\n(.*\n)(.*\n)(.*\n)(.*\n)(.*\n)(.*\n)(.*\n)",
               "\n$7$6$5$4$3$2$1");
  EXPECT_THAT(cleaned(rules, longest_first),
              HasSubstr("2:1: warning: these lines were read as rows"));
}

TEST(StrangeWord, IsNamed) {
  const std::string board = written_after(golf::rules(), 2);
  std::string json;
  append_board_json(json, golf::rules().shape(), golf::rules().numbered(2), 2);
  for (const auto& [text, said] : std::vector<std::pair<std::string, std::string>>{
           {replaced(board, "Talon", "Tallon"), R"(1:1: in board 1, "Tallon:" is not a label)"},
           {replaced(board, "Foundations", "Pit"), R"(2:1: in board 1, "Pit: )"},
           {replaced(board, "Talon", "Talon (last first)"),
            R"w(1:7: warning: "(last first):" was not understood)w"},
           {"Redeals: 2\n" + board, R"(1:1: warning: "Redeals: 2" was not understood)"},
           {"Pass: 2\n" + board, R"(1:1: warning: "Pass: 2" was taken for a title)"},
           {replaced(json, "\"talon", R"("wrap":true,"talon)"),
            R"(warning: "wrap" was not understood)"},
           {replaced(json, "foundation", "pit"), R"("pit" is not a label)"}})
    EXPECT_THAT(cleaned(golf::rules(), text), HasSubstr(said)) << text;
  EXPECT_EQ(cleaned(golf::rules(), replaced(board, "Talon", "Deck")), board);
}

TEST(ShortBoard, NeedsASignThatTheGameIsInProgress) {
  const Rules& rules = golf::rules();
  const std::string board = written_after(rules, 1, "draw draw 3S 4D");
  const std::string bare = replaced(board, "Gone.*\n", "");
  EXPECT_THAT(cleaned(rules, bare), HasSubstr(R"(needs "Gone:" with all or none)"));
  EXPECT_EQ(cleaned(rules, bare, {.in_progress = true}), board);
  for (const char* const sign : {"Gone:\n", "Gone: 4 cards\n", "Gone: 2C 8H TH 3S 4D\n"})
    EXPECT_EQ(cleaned(rules, sign + bare), board) << sign;
  EXPECT_THAT(cleaned(rules, "Gone: 2C 8H TH\n" + bare), HasSubstr("3S is missing"));
  EXPECT_THAT(cleaned(rules, "Gone: 3 cards\n" + bare), HasSubstr("a count may be wrong"));
  const auto two = reading(rules, bare + bare, {.in_progress = true});
  EXPECT_EQ(two.deals.size(), 2);
  EXPECT_THAT(two.warnings, IsEmpty());
}

TEST(ShortBoard, LosesNoCardToATypo) {
  const std::string puzzle = "Talon: 9C\nFoundations: 5H\nGone:\n1: 6D 4C\n2: 8S\n3: 5C 2D\n7:\n";
  ASSERT_THAT(cleaned(golf::rules(), puzzle), HasSubstr("\n8S\n"));
  for (const auto& [typed, by, said] : std::vector<std::array<std::string, 3>>{
           {"8S", "8X", R"(5:1: in board 1, "2: 8X" was not understood)"},
           {"Talon", "Cards left to draw", R"("Cards left to draw: 9C" was not understood)"},
           {"Talon", "Draw pile", R"("Draw pile: 9C" was not understood)"},
           {"Talon", "Talon (2 cards)", "the talon has 1 card, not 2"}})
    EXPECT_THAT(cleaned(golf::rules(), replaced(puzzle, typed, by)), HasSubstr(said));
  EXPECT_THAT(cleaned(golf::tripeaks(), written_after(golf::rules(), 3, "2S AC")),
              HasSubstr(": in board 1, "));
}

TEST(DrawnTable, MayBeIndentedOrHaveTabsAmongItsBlanks) {
  const testing::Ran ran = testing::Shell().run(R"sh(
      same() { cardsmith $1 explain --number 3 --after "$2" > table
               cmp <(cardsmith $1 solve table) <($3 < table | cardsmith $1 solve) && echo same; }
      same golf '2S AC draw 8D' 'unexpand -a'; same black-hole 2H 'pr -t -o 4')sh");
  EXPECT_EQ(ran.out, "same\nsame\n");
}

TEST(Pass, CountsInAGameInProgress) {
  const std::string board = written_after(pyramid::rules(), 3, "draw");
  EXPECT_EQ(reading(pyramid::rules(), "Pass: 3\n" + board).deals.at(0).redeals, 2);
  EXPECT_THAT(cleaned(pyramid::rules(2), "Pass: 3\n" + board),
              HasSubstr(R"(these rules have no "Pass: 3")"));
  for (const std::string& text :
       {board + "Pass: 2\n", replaced(board + "Pass: 2\n", "(.+)", "> $1")})
    EXPECT_THAT(cleaned(pyramid::rules(), text), HasSubstr("\nPass: 2\n"));
  for (const std::string line : {"Pass: 2 of 3", "Pass = 2", "Redeals left: 1"})
    EXPECT_THAT(cleaned(pyramid::rules(), line + '\n' + board),
                HasSubstr(line + "\" was not understood"));
}

TEST(EndlessBoard, IsRefusedSoon) {
  const testing::Ran ran =
      testing::Shell().run("(echo Gone: AH; yes '?\?*9') | cardsmith golf solve");
  EXPECT_THAT(ran.err, HasSubstr("the board is too long"));
}

TEST(UnknownCard, IsRefusedWhereItStands) {
  const std::string board = written_after(klondike::rules(), 1);
  EXPECT_EQ(cleaned(klondike::rules(), replaced(board, "<..>", "??")),
            "in:3:1: in board 1, every card must be known; advise and play take a board with "
            "unknown cards");
  EXPECT_THAT(cleaned(klondike::rules(), replaced(board, "Talon.*", "Talon: ??*24")),
              HasSubstr("1:8: in board 1, every card"));
  EXPECT_THAT(cleaned(klondike::rules(), replaced(board, "Talon.*", "Talon: ??*99")),
              HasSubstr("more cards than the game has"));
}

}  // namespace
}  // namespace cardsmith::patience
