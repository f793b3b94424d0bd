// The rules of FreeCell and Klondike by example, their known verdicts, and their short lines.
#include <gmock/gmock.h>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/freecell/games.hpp"
#include "cardsmith/klondike/games.hpp"
#include "cardsmith/klondike/talon.hpp"
#include "games/patience/writer.hpp"
#include "support/plain_patience.hpp"
#include "support/refusal.hpp"
#include "support/shell.hpp"

namespace cardsmith::patience {
namespace {

using testing::draws;
using testing::expect_refusals;

TEST(FreeCellRules, NameTheRuleThatAMoveBreaks) {
  expect_refusals(
      freecell::rules(),
      {{"6D-cell", "move 1: 6D is covered by 6S"},
       {"3S-4H", "move 1: 3S does not start a run: 6D does not fit on 3S"},
       {"6S-7H", "move 1: 7H is not the last card of a column"},
       {"8C-9C", "move 1: 8C cannot go on 9C: it must be one rank lower, and of the other colour"},
       {"2H-home", "move 1: 2H cannot go home before AH"},
       {"2H-space", "move 1: no column is empty"},
       {"6S-cell 6D-cell 3S-cell 4C-cell 2S-cell", "move 5: no cell is empty"},
       {"3D-cell 2C-cell AC-home AC-cell",
        "move 4: AC is at home, and nothing comes back from there"},
       {"draw", "move 1: this game has no talon"},
       {"6S", "move 1: a move in this game says where a card goes, such as 7H-8S or AC-home"}});
  EXPECT_THROW(freecell::rules(5), std::invalid_argument);
}

TEST(FreeCellRules, MoveARunOnlyIfItCouldGoOneCardAtATime) {
  const auto pile = [](std::initializer_list<const char*> names) {
    Pile cards;
    for (const char* name : names) cards.push_back(*parse_card(name));
    return cards;
  };
  const auto objection = [&](int cells, int spaces, const char* move) {
    Position position{.table = {pile({"QS", "JH", "TS", "9H", "8S"}), pile({"KH"})}};
    position.table.resize(2 + spaces);
    position.cells.resize(cells);
    return freecell::rules().objection(position, *parse_move(move)).value_or("");
  };
  EXPECT_EQ(objection(4, 0, "QS-KH"), "");
  EXPECT_EQ(objection(2, 1, "QS-KH"), "");
  EXPECT_EQ(objection(0, 3, "QS-KH"), "");
  EXPECT_EQ(objection(2, 1, "TS-space"), "");
  EXPECT_THAT(objection(2, 1, "JH-space"), ::testing::EndsWith("can move only 3"));
  EXPECT_EQ(objection(1, 1, "QS-KH"),
            "the run from QS has 5 cards, and the empty cells and columns can move only 4");
}

TEST(KlondikeRules, NameTheRuleThatAMoveBreaks) {
  expect_refusals(klondike::rules(),
                  {{"7H-8S", "move 1: 7H is face down"},
                   {"AC-home", "move 1: AC is still in the talon"},
                   {"draw AC-home", "move 2: AC is under the top of the waste"},
                   {"draw 4D-5C AC-home", ""},
                   {"AS-home JS-QH AS-home", "move 3: AS is already at home"},
                   {"TS-cell", "move 1: this game has no cells"},
                   {"AH-home QD-KS", "move 2: KS is not the last card of a column"},
                   {"redeal", "move 1: the talon must be empty before a redeal"},
                   {draws(9), "move 9: the talon is empty"},
                   {draws(8) + "redeal " + draws(8) + "redeal draw 4D-5C", ""}});
  expect_refusals(klondike::rules(1), {{"draw draw AC-home 4H-5C", ""}});
  const std::string start = "AH-home AS-home draw 4D-5C 3C-4D QD-KS 2S-home ";
  expect_refusals(klondike::rules(),
                  {{start + "AS-2H", "move 8: AS is under a higher card at home"},
                   {start + "AD-home 3C-4D", "move 9: 4D is not the last card of a column"}});
  EXPECT_THROW(klondike::rules(2), std::invalid_argument);
}

TEST(KlondikeRules, LetOnlyKingsFillSpacesAndLetCardsComeBack) {
  Position position{.table = {{}, {}}, .gone = CardSet::pack()};
  const Rules& rules = klondike::rules();
  rules.play(position, *parse_move("KS-space"));
  EXPECT_EQ(rules.objection(position, *parse_move("QS-space")), "only a king can fill a space");
  EXPECT_EQ(rules.objection(position, *parse_move("KH-space")), std::nullopt);
  EXPECT_EQ(rules.cards_left(position), 1);
}

TEST(KlondikeTalon, ReachesWhatDrawsAndRedealsReach) {
  Random random(1);
  for (int nth = 0; nth < 40; ++nth) {
    const int draw = nth % 2 == 0 ? 1 : 3;
    const Rules& rules = klondike::rules(draw);
    Game game(rules, nth + 1);
    testing::play_at_random(game, random, 3 * nth);
    Position position = game.position();
    const klondike::Talon talon(position);
    CardSet reached;
    for (int turns = 0; turns < 60 && talon.size() > 0; ++turns) {
      if (!position.waste.empty() && !reached.contains(position.waste.back())) {
        reached |= position.waste.back();
        EXPECT_EQ(klondike::Talon(talon).take(position.waste.back(), draw), turns);
      }
      rules.play(position, position.talon.empty() ? Move::redeal() : Move::draw());
    }
    EXPECT_EQ(talon.within_reach(draw), reached);
  }
}

TEST(BuildingGame, RefusesAPositionThatIsNotTheGames) {
  const Position sound = Game(klondike::rules(), 1).position();
  for (const auto& [spoil, cause] : std::vector<std::pair<void (*)(Position&), std::string>>{
           {[](Position& p) { p.cells.emplace_back(); }, "shape"},
           {[](Position& p) { p.gone |= p.table[5].back(); }, "AH appears twice"},
           {[](Position& p) { p.gone |= p.talon.back(), p.talon.pop_back(); },
            "before a lower one"},
           {[](Position& p) { p.face_down |= p.table[1].back(); }, "TS cannot be face down"},

           {[](Position& p) { p.talon.push_back(p.table[0][0]), p.table[0].clear(); },
            "too many"}}) {
    Position position = sound;
    spoil(position);
    EXPECT_THAT([&] { Game(klondike::rules(), position); },
                ::testing::ThrowsMessage<std::invalid_argument>(::testing::HasSubstr(cause)));
  }
}

std::vector<int> lost_among(const Rules& rules, int first, int last) {
  std::vector<int> lost;
  for (int number = first; number <= last; ++number) {
    if (solve(Game(rules, number)).result != Result::won) lost.push_back(number);
  }
  return lost;
}

/// These are the verdicts of fc-solve and of lonelybot.
TEST(BuildingGames, AgreeWithOtherSolvers) {
  EXPECT_THAT(lost_among(freecell::rules(), 11900, 12000), ::testing::ElementsAre(11982));
  EXPECT_THAT(lost_among(freecell::rules(2), 2, 40), ::testing::ElementsAre(6, 21, 25, 32));
  EXPECT_THAT(lost_among(klondike::rules(), 1, 18), ::testing::ElementsAre(7, 10, 12, 14));
  EXPECT_THAT(lost_among(klondike::rules(1), 20, 40), ::testing::ElementsAre(29, 31, 36));
}

/// Without the easier games, each of these takes many times as many positions.
TEST(BuildingGames, DecideTheirHardDealsInFewPositions) {
  const auto result = [](const Rules& rules, int number, std::uint64_t positions) {
    return solve(Game(rules, number), {.positions = positions}).result;
  };
  EXPECT_EQ(result(klondike::rules(), 271, 1'000'000), Result::lost);
  EXPECT_EQ(result(klondike::rules(), 675, 1'000'000), Result::won);
  EXPECT_EQ(result(freecell::rules(2), 891, 500'000), Result::lost);
}

/// The first wins that the easier game finds for these swap twins.
TEST(BuildingGames, GiveShortWinsOfHardDealsOfFreeCell) {
  for (const int number : {16322, 23451}) {
    const Solution solution = solve(Game(freecell::rules(2), number), {.positions = 1'000'000});
    EXPECT_EQ(solution.result, Result::won);
    EXPECT_LT(solution.moves.size(), 150);
  }
}

TEST(SolveBriefly, FindsAShorterWinEvenWhenTheEffortIsSpent) {
  for (const Rules* rules : {&freecell::rules(), &klondike::rules(1), &klondike::rules(3)}) {
    const Game game(*rules, 1);
    const Solution quick = solve(game);
    const Solution brief = solve_briefly(game, {.positions = quick.positions, .bytes = 8 << 20});
    EXPECT_EQ(brief.result, Result::won);
    EXPECT_LT(brief.moves.size(), quick.moves.size());
    EXPECT_LT(brief.moves.size(), 125);
  }
  EXPECT_EQ(verdict(solve_briefly(Game(klondike::rules(), 7)).outcome()), "lost");
}

TEST(SolveBriefly, NeedsOneMoveForEachCardWhenNoneIsInTheWay) {
  Game game(freecell::rules(), 1);
  for (const Move move : solve(game).moves) game.play(move);
  for (std::size_t cards = 0; cards < 5; ++cards, game.undo())
    EXPECT_EQ(solve_briefly(game).moves.size(), cards);
}

TEST(SolveBriefly, IsWhatTheShortenOptionPrints) {
  std::string answer;
  const Game game(freecell::rules(), 2);
  append_answer(answer, game, solve_briefly(game));
  EXPECT_EQ(testing::Shell().run("cardsmith freecell solve --number 2 --shorten").out, answer);
}

}  // namespace
}  // namespace cardsmith::patience
