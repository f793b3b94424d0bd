// Each game's own rules, on deal 1. The oracle plays by these, so they are checked by example.
#include <gmock/gmock.h>

#include "cardsmith/golf/games.hpp"
#include "cardsmith/patience/solver.hpp"
#include "cardsmith/pyramid/games.hpp"
#include "support/refusal.hpp"

namespace cardsmith::patience {
namespace {

using golf::Variant;
using testing::draws;
using testing::expect_refusals;
using testing::refusal_of;

TEST(GolfRules, NameTheRuleThatAMoveBreaks) {
  expect_refusals(
      golf::rules(),
      {{"4H", "move 1: 4H cannot go on TH: it must be one rank higher or lower"},
       {"JD", "move 1: JD is covered by 5H"},
       {"draw 9C", "move 2: 9C is still in the talon"},
       {"draw draw 3S 4D 3S", "move 5: 3S has already been played"},
       {draws(17), "move 17: the talon is empty"},
       {"redeal", "move 1: this game has no redeal"},
       {"4H+9C", "move 1: a move in this game names one card, such as 6S"},
       {"draw draw 1S", R"(move 3: "1S" is not a move; the moves here are AC 3S draw)"}});
  EXPECT_EQ(refusal_of(golf::black_hole(), "draw"), "move 1: this game has no talon");
  EXPECT_EQ(refusal_of(golf::tripeaks(), "5C 3H"), "move 2: 3H is covered by 4C");
}

TEST(GolfRules, DifferOnlyAtTheKing) {
  const std::string to_king = "draw draw 3S 4D 5C 4H 3C 2S AS ";
  EXPECT_EQ(refusal_of(golf::rules(), to_king + "KH"),
            "move 10: KH cannot go on AS: under these rules kings and aces are not neighbours");
  EXPECT_EQ(refusal_of(golf::rules(Variant::relaxed), to_king + "KH AC KC"), "");
  const std::string on_king = to_king + "draw TD 9D draw draw 5S 4S draw 7S draw draw KH QH";
  EXPECT_EQ(refusal_of(golf::rules(), on_king), "");
  EXPECT_EQ(refusal_of(golf::rules(Variant::dead_king), on_king),
            "move 22: QH cannot go on KH: under these rules only a draw goes on a king");
}

TEST(PyramidRules, NameTheRuleThatAMoveBreaks) {
  const std::string pass = draws(24) + "redeal ";
  expect_refusals(
      pyramid::rules(),
      {{"QH+AS draw QD+AC", "move 3: QD is covered by 5C and TS"},
       {"draw QH+AC", ""},
       {"draw draw QH+AC", ""},
       {"draw draw draw QH+AC", "move 4: AC is under the top of the waste"},
       {"QH+AC", "move 1: AC is still in the talon"},
       {"3C+QH", "move 1: 3C and QH total 15, not 13"},
       {"QH",
        "move 1: QH cannot go alone: only a king can, and other cards go in pairs, such as "
        "6H+7C"},
       {"redeal", "move 1: the talon must be empty before a redeal"},
       {"KS-home", "move 1: a move in this game names a king or a pair, such as KS or 6H+7C"},
       {draws(25), "move 25: the talon is empty"},
       {pass + pass + pass, "move 75: all 3 passes have been used"}});
  EXPECT_EQ(refusal_of(pyramid::rules(1), pass), "move 25: these rules allow no redeal");
  EXPECT_THROW(pyramid::rules(4), std::invalid_argument);
}

TEST(PatienceGame, RefusesAPositionThatIsNotTheGames) {
  const Position sound = Game(golf::rules(), 1).position();
  for (const auto& [spoil, cause] : std::vector<std::pair<void (*)(Position&), std::string>>{
           {[](Position& p) { p.table.pop_back(); }, "shape"},
           {[](Position& p) { p.talon.pop_back(); }, "6H is missing"},
           {[](Position& p) { p.talon.push_back(p.table[0][0]); }, "JD appears twice"},
           {[](Position& p) { p.gone |= p.table[0][0]; }, "5H lies on an empty place"},
           {[](Position& p) { p.top = p.table[0][0]; }, "foundation's top"},
           {[](Position& p) { p.top.reset(); }, "foundation has no card"},
           {[](Position& p) { p.redeals = -1; }, "negative"}}) {
    Position position = sound;
    spoil(position);
    EXPECT_THAT([&] { Game(golf::rules(), position); },
                ::testing::ThrowsMessage<std::invalid_argument>(::testing::HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace cardsmith::patience
