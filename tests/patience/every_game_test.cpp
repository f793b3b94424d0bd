// What must hold for every listed patience, under each of its rules.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/cards/names.hpp"
#include "games/patience/bulk/census.hpp"
#include "games/patience/history.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/writer.hpp"
#include "support/forms.hpp"
#include "support/patiences.hpp"
#include "support/plain_patience.hpp"
#include "support/shell.hpp"

namespace cardsmith::patience {
namespace {

using testing::replaced;

/// Enough for any deal of Golf, and too little to spend seconds on a hard one of FreeCell.
const Limits kModest{.positions = 600'000};

class EveryPatience : public ::testing::TestWithParam<testing::Patience> {
 protected:
  const Rules& rules = *GetParam().rules;
  const Shape& shape = rules.shape();

  Game random_game(int nth) const { return {rules, random_deal(rules.shape(), 1, nth)}; }

  std::string board_of(const Position& position) const {
    std::string board;
    append_board(board, shape, position);
    return board;
  }

  testing::Read<Position> read(const std::string& text) const {
    return testing::read_all<Reader, Position>(text, shape);
  }

  /// Returns how many cards are left, or nothing if the position is too early for the oracle.
  static std::optional<int> expect_agreement(const Game& game) {
    const std::optional<testing::PlainBest> best = testing::plain_best(game, 1500);
    if (!best) return std::nullopt;
    SCOPED_TRACE(to_string(game.history()));
    const Solution solution = solve(game);
    EXPECT_EQ(decide(game).result, best->left == 0 ? Result::won : Result::lost);
    const Shape& shape = game.rules().shape();
    if (!game.rules().finds_best_line() && best->left > 0) {
      EXPECT_EQ(verdict(solution.outcome()), "lost");
      return best->left;
    }
    EXPECT_EQ(solution.left, best->left);
    Game played = game;
    for (const Move move : solution.moves) played.play(move);
    EXPECT_EQ(played.cards_left(), best->left);
    if (shape.foundation != Foundation::none) {
      EXPECT_EQ(played.position().talon.size(), best->talon);
    }
    return best->left;
  }
};

TEST_P(EveryPatience, RandomPlayKeepsThePackAndCanBeUndone) {
  Random random(1);
  for (int nth = 0; nth < 20; ++nth) {
    Game game = random_game(nth);
    std::vector<Position> trail;
    while (!game.legal_moves().empty() && trail.size() < 120) {
      trail.push_back(game.position());
      testing::play_at_random(game, random, 1);
      ASSERT_NO_THROW(validate(shape, game.position()));
    }
    for (; !trail.empty(); trail.pop_back()) {
      ASSERT_TRUE(game.undo());
      ASSERT_EQ(game.position(), trail.back());
    }
    EXPECT_FALSE(game.undo());
  }
}

TEST_P(EveryPatience, ListsJustTheMovesThatItAllows) {
  Moves all{Move::draw(), Move::redeal()};
  for (const Card card : CardSet::pack()) {
    all.insert(all.end(),
               {Move::take(card), Move::home(card), Move::to_cell(card), Move::to_space(card)});
    for (const Card other : CardSet::pack()) {
      if (card.rank() < other.rank()) all.push_back(Move::pair(card, other));
      if (std::abs(index(card.rank()) - index(other.rank())) < 2)
        all.push_back(Move::onto(card, other));
    }
  }
  Random random(2);
  Game game = random_game(0);
  for (int turn = 0; turn < 12; ++turn, testing::play_at_random(game, random, turn)) {
    Moves allowed = all;
    std::erase_if(allowed, [&](Move move) { return rules.objection(game.position(), move); });
    EXPECT_THAT(game.legal_moves(), ::testing::UnorderedElementsAreArray(allowed));
  }
}

TEST_P(EveryPatience, MovesSurviveARoundTrip) {
  Random random(3);
  for (int nth = 0; nth < 20; ++nth) {
    Game game = random_game(nth);
    testing::play_at_random(game, random, 200);
    const std::string moves = to_string(game.history());
    for (const std::string& typed :
         {moves, in_lower_case(replaced(replaced(moves, " ", ",\n"), "[+-]", " $& "))}) {
      Game again = random_game(nth);
      play_history(again, typed);
      EXPECT_EQ(again.history(), game.history());
    }
  }
}

TEST_P(EveryPatience, AgreesWithTheOracleFromLatePositions) {
  Random random(4);
  int won = 0;
  int lost = 0;
  for (int nth = 0; nth < 12 && (won < 40 || !shape.builds()); ++nth) {
    SCOPED_TRACE(nth);
    Game game = random_game(nth);
    for (const Move move : solve(game, kModest).moves) game.play(move);
    // Back along the best line, and a little astray from it.
    while (game.undo() && expect_agreement(game)) {
      Game astray = game;
      testing::play_at_random(astray, random, 3);
      if (const std::optional<int> left = expect_agreement(astray)) ++(*left == 0 ? won : lost);
      game.undo();
    }
  }
  EXPECT_GT(won, 0);
  // A few moves seldom lose the games that build. Their losses are in pruning_test.cpp.
  EXPECT_GT(shape.builds() ? won : lost, 10);
}

TEST_P(EveryPatience, SaysWhichLimitEndedASearch) {
  Game game = random_game(0);
  const auto suits = [](const Solution& tried) {
    return tried.result != Result::unknown && tried.positions >= 50;
  };
  for (int nth = 1; !suits(solve(game, kModest)); ++nth) game = random_game(nth);
  const Solution whole = solve(game);
  EXPECT_EQ(solve(game, {.positions = whole.positions}).moves, whole.moves);
  for (const auto& [limits, shortage] :
       {std::pair{Limits{.positions = whole.positions - 1}, Shortage::positions},
        {Limits{.bytes = 100}, Shortage::bytes},
        {Limits{.should_stop = [] { return true; }}, Shortage::stopped}}) {
    const Solution cut = solve(game, limits);
    EXPECT_EQ(cut.shortage, shortage);
    EXPECT_EQ(verdict(cut.outcome()), "unknown");
    EXPECT_THAT(cut.moves, ::testing::IsEmpty());
  }
}

TEST_P(EveryPatience, BoardsSurviveARoundTripInEveryForm) {
  const std::vector deals{random_game(0).position(), random_game(1).position()};
  const std::string clean = board_of(deals[0]) + board_of(deals[1]);
  std::string json;
  std::string packs;
  std::string with_answers;
  for (int nth = 0; nth < 2; ++nth) {
    append_board_json(json, shape, deals[nth], 1);
    const Pile cards = random_packs(1, 1, nth);
    std::for_each(cards.rbegin(), cards.rend(),
                  [&](Card card) { packs += rank_first(card) + ' '; });
    packs += '\n';
    append_answer(with_answers += board_of(deals[nth]), random_game(nth),
                  solve(random_game(nth), kModest));
  }
  std::vector<std::string> forms = testing::shared_forms(clean);
  forms.insert(forms.end(),
               {clean, json, replaced(json, R"re(([\[,{]|"(?=\])))re", "$1\n"), packs,
                in_lower_case(clean), replaced(clean, "Talon", "Stock"), replaced(clean, ": ", ":"),
                replaced(clean, ": ", ":\n"), replaced(clean, ": ", ","),
                replaced(clean, "(\\w+:)", "**$1**"), replaced(clean, "(Talon:( ..){9})", "$1\n"),
                replaced(clean, ":", " :"), replaced(clean, "Talon:", "Stock (face up) ="),
                replaced(json, R"re(("number":"1"),(.*)\})re", "$2,$1}"), with_answers});
  for (const std::string& form : forms) {
    const auto got = read(form);
    EXPECT_EQ(got.error, "") << form;
    EXPECT_EQ(got.deals, deals) << form;
  }
}

TEST_P(EveryPatience, AnyCardMissingOrDoubledIsNamedAndLosesNoEarlierBoard) {
  const std::string first = board_of(random_game(0).position());
  const std::string second = board_of(random_game(1).position());
  for (const Card card : CardSet::pack() - shape.base.value_or(Card())) {
    const std::string name = rank_first(card);
    const std::string other = card.rank() == Rank::king ? "2H" : "KH";
    for (const auto& [typed, cause] : {std::pair{std::string(), name + " is missing"},
                                       {other, other + " appears twice"},
                                       {name + ' ' + name, name + " appears twice"}}) {
      const std::string text =
          first + '\n' + replaced(second, "<?" + name + ">?", typed) + '\n' + first;
      const auto got = testing::read_in_pieces<Reader, Position>(text, SIZE_MAX, shape);
      EXPECT_EQ(got.deals.size(), 1) << text;
      EXPECT_THAT(got.error, ::testing::HasSubstr(cause)) << text;
    }
  }
}

TEST_P(EveryPatience, TheCommandsAgreeWithTheLibrary) {
  std::string answers;
  int won = 0;
  for (int number = 1; number <= 6; ++number) {
    const Solution solution = solve(Game(rules, number));
    append_answer(answers, Game(rules, number), solution);
    won += solution.result == Result::won ? 1 : 0;
  }
  const testing::Ran ran = testing::Shell().run(fmt::format(
      "cardsmith {0} solve {1} --number 1 --count 6; cardsmith {0} deal --number 1 --count 6 |"
      "cardsmith {0} solve {1}; cardsmith {0} odds {1} --number 1 --count 6 --json",
      GetParam().game, GetParam().option));
  EXPECT_THAT(ran.out, ::testing::StartsWith(fmt::format(
                           R"({0}{0}{{"deals":6,"won":{1},"lost":{2},)", answers, won, 6 - won)));
  EXPECT_EQ(ran.err, "");
}

INSTANTIATE_TEST_SUITE_P(Listed, EveryPatience, ::testing::ValuesIn(testing::all_patiences()),
                         [](const auto& each) {
                           return replaced(each.param.game, "-", "_") +
                                  std::to_string(each.param.choice);
                         });

}  // namespace
}  // namespace cardsmith::patience
