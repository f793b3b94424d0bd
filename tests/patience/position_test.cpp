// Any position, played or composed: it is written, read back and solved, and never misread.
#include <gmock/gmock.h>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/sketch.hpp"
#include "games/patience/bulk/census.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/show/table_text.hpp"
#include "games/patience/writer.hpp"
#include "support/descriptions.hpp"
#include "support/forms.hpp"
#include "support/patiences.hpp"
#include "support/plain_patience.hpp"
#include "support/puzzles.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::patience {
namespace {

/// All that play depends on. It leaves out which copy a card is, and where gone cards once lay.
std::string essence(const Position& position) {
  std::string text = std::to_string(position.redeals) + letter(position.base) + " top " +
                     (position.top ? rank_first(*position.top) : "none");
  const auto add = [&](const Pile& pile) {
    text += " |";
    for (const Card card : pile) {
      text += position.is_gone(card)
                  ? " -"
                  : (position.is_face_down(card) ? " ?" : " ") + rank_first(card);
    }
  };
  for (const Pile& line : position.table) add(line);
  for (const Pile& pile : {position.talon, position.waste, position.reserve}) add(pile);
  for (const std::optional<Card> cell : position.cells) add(cell ? Pile{*cell} : Pile());
  return text;
}

std::string as_board(const Game& game) {
  std::string text;
  append_board(text, game.rules().shape(), game.position());
  return text;
}

std::string as_json(const Game& game) {
  std::string text;
  append_board_json(text, game.rules().shape(), game.position(), 1);
  return text;
}

std::string as_table(const Game& game) {
  draw::Screen screen(false);
  show_table(screen, Layout(game), View::all_cards);
  return screen.text();
}

testing::Read<Position> read_in(const Game& game, const std::string& text) {
  return testing::read_in_pieces<Reader, Position>(text, SIZE_MAX, game.rules().shape());
}

/// Each form is read alone, and twice over.
void expect_round_trips(const Game& game, bool may_warn) {
  for (const std::string& form :
       {as_board(game), board_for_link(game.rules().shape(), game.position()), as_json(game),
        text::Json::parse(as_json(game)).dump(2), as_table(game)}) {
    for (const std::string& text : {form, form + '\n' + form}) {
      const auto got = read_in(game, text);
      ASSERT_EQ(got.error, "") << text;
      ASSERT_TRUE(may_warn || got.warnings.empty()) << got.warnings[0] << '\n' << text;
      ASSERT_EQ(got.deals.size(), text == form ? 1 : 2) << text;
      for (const Position& position : got.deals)
        ASSERT_EQ(essence(position), essence(game.position())) << text;
    }
  }
}

/// Part of a good line, and then a few moves at random, so that late positions are common.
Game played(const Rules& rules, Random& random, int nth) {
  Game game(rules, random_deal(rules.shape(), 2, nth));
  const Moves line = solve(game, {.positions = 50'000}).moves;
  const int length = nth % 8 == 0 ? static_cast<int>(line.size())
                                  : random.below(static_cast<int>(line.size()) + 1);
  for (int i = 0; i < length; ++i) game.play(line[i]);
  testing::play_at_random(game, random, random.below(line.empty() ? 60 : 6));
  return game;
}

/// The text with one word or one line lost, doubled or mistyped, or with a line break moved. A
/// label is never lost alone, since its cards would rightly go to the label above.
std::string damaged(const std::string& text, Random& random) {
  const auto any_place = [&] {
    return static_cast<std::size_t>(random.below(static_cast<int>(text.size()) - 1));
  };
  const bool is_line = random.below(4) == 0;
  const char* const ends = is_line ? "\n" : " \n";
  const std::size_t end = text.find_first_of(ends, any_place());
  const std::size_t start = text.find_last_of(ends, end - 1) + 1;
  const std::string part = text.substr(start, end - start);
  const std::string card = rank_first(Card::from_index(random.below(kCards)));
  const std::string kept = part + text[end];
  const std::vector<std::string> by{
      part.ends_with(':')           ? kept
      : is_line || text[end] == ' ' ? ""
                                    : "\n",
      part + (is_line ? '\n' : ' ') + kept, "x" + kept,
      is_line ? kept : (part[0] == '<' ? '<' + card + '>' : card) + text[end],
      part + (text[end] == ' ' ? '\n' : ' ')};
  return text.substr(0, start) + by[random.below(5)] + text.substr(end + 1);
}

class AnyPosition : public ::testing::TestWithParam<testing::Patience> {
 protected:
  const Rules& rules = *GetParam().rules;
};

TEST_P(AnyPosition, ThatIsPlayedIsReadBackFromEachFormThatIsWritten) {
  Random random(5);
  for (int nth = 0; nth < 24 * testing::rounds(); ++nth)
    ASSERT_NO_FATAL_FAILURE(expect_round_trips(played(rules, random, nth), false));
}

TEST_P(AnyPosition, ThatIsComposedIsReadBackAndSolvedExactly) {
  Random random(6);
  std::array<int, 2> counts{};
  for (int nth = 0; nth < 60 * testing::rounds(); ++nth) {
    const Game game(rules, testing::random_puzzle(rules.shape(), random));
    ASSERT_NO_FATAL_FAILURE(expect_round_trips(game, rules.shape().has_face_down_cards()));
    const std::optional<testing::PlainBest> best = testing::plain_best(game, 400);
    if (!best) continue;
    const Solution solution = solve(game);
    ASSERT_EQ(solution.result, best->left == 0 ? Result::won : Result::lost) << as_board(game);
    ASSERT_EQ(decide(game).result, solution.result) << as_board(game);
    ASSERT_EQ(solution.left.value_or(best->left), best->left) << as_board(game);
    ++counts[best->left == 0 ? 0 : 1];
  }
  EXPECT_GT(counts[0], 0);
  EXPECT_TRUE(counts[1] > 0 || rules.shape().is_open());
}

TEST_P(AnyPosition, ThatIsDamagedGetsAMessageOrStaysTheSame) {
  // Nothing can show that the line "Pass: 2" is lost, or the - of a cell.
  const auto comparable = [](Position position) {
    position.redeals = 0;
    std::erase(position.cells, std::nullopt);
    return essence(position);
  };
  Random random(7);
  int refused = 0;
  for (int nth = 0; nth < 12 * testing::rounds(); ++nth) {
    const Game game = nth % 4 == 3 ? Game(rules, nth) : played(rules, random, nth);
    for (int turn = 0; turn < 40; ++turn) {
      const std::string text = damaged(as_board(game), random);
      const auto got = read_in(game, text);
      refused += got.error.empty() ? 0 : 1;
      if (!got.error.empty() || !got.warnings.empty()) continue;
      ASSERT_EQ(comparable(got.deals.at(0)), comparable(game.position())) << text;
    }
  }
  EXPECT_GT(refused, 200);
}

INSTANTIATE_TEST_SUITE_P(Listed, AnyPosition, ::testing::ValuesIn(testing::all_patiences()),
                         [](const auto& each) {
                           return testing::replaced(each.param.game, "-", "_") +
                                  std::to_string(each.param.choice);
                         });

TEST(BookPosition, IsReadBackInEveryGame) {
  Random random(9);
  for (const testing::Patience& each : testing::book_patiences()) {
    SCOPED_TRACE(each.game);
    ASSERT_NO_FATAL_FAILURE(expect_round_trips(Game(*each.rules, 1), false));
    for (int nth = 0; nth < 3 * testing::rounds(); ++nth)
      ASSERT_NO_FATAL_FAILURE(expect_round_trips(played(*each.rules, random, nth), false));
  }
}

TEST(DescribedPosition, IsReadBackThoughCardsRepeat) {
  Random random(8);
  for (int nth = 1; nth <= 100 * testing::rounds(); ++nth) {
    const tableau::Rules rules(testing::random_description(random));
    Game game(rules, nth);
    testing::play_at_random(game, random, nth % 4 == 0 ? 0 : random.below(40));
    ASSERT_NO_FATAL_FAILURE(expect_round_trips(game, true)) << nth;
  }
}

}  // namespace
}  // namespace cardsmith::patience
