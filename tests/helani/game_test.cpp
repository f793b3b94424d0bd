#include "cardsmith/helani/game.hpp"

#include <gmock/gmock.h>

#include "cardsmith/helani/review.hpp"
#include "cardsmith/helani/search/neighbourhood.hpp"
#include "support/deals.hpp"

namespace cardsmith::helani {
namespace {

using ::testing::ThrowsMessage;

Game sample_after(const std::string& picks, Rules rules = {}) {
  Game game(testing::sample_deal(), rules);
  for (const Card card : testing::cards_named(picks)) game.play(card);
  return game;
}

// A loop over a reference to part of a temporary would dangle.
static_assert(!std::is_reference_v<decltype(std::declval<Game>().deal().costs())>);
static_assert(!std::is_reference_v<decltype(std::declval<Game>().path())>);

TEST(Deal, RefusesWhatTheRulesDo) {
  const Card other = Card::from_index(1);
  EXPECT_THROW(Deal(other, other, {}), std::invalid_argument);
  EXPECT_THROW(Deal(other, Card::from_index(kCards), {}), std::invalid_argument);
  EXPECT_THROW(Game(Deal(Card(), other, {})).play(Card::from_index(200)), IllegalPick);
  EXPECT_THROW(Deal(Card(), other, {-1}), std::invalid_argument);
  EXPECT_THROW(Deal(Card(), other, {kMaxCost + 1}), std::invalid_argument);
}

TEST(Game, SaysWhyAPickIsIllegal) {
  for (const auto& [picks, reason] :
       {std::pair{"H9", "H9 is not a neighbour of D10"},
        std::pair{"S10 D10", "D10 is already on the path"},
        std::pair{"S10 S9", "Helani would take H10 after S10, not S9"},
        std::pair{"S10 H10 H9 H8", "H8 comes after the end card"}}) {
    EXPECT_THAT([picks = picks] { sample_after(picks); }, ThrowsMessage<IllegalPick>(reason));
  }
}

TEST(Game, IsLostAsSoonAsTheEndCardIsWalledIn) {
  Game game = sample_after("C10 H10 S10 S9 S8 H8 C8 C9", {Opponent::none});
  EXPECT_EQ(game.status(), Status::playing);
  game.play(testing::cards_named("D9")[0]);
  EXPECT_EQ(game.status(), Status::dead_end);
  EXPECT_TRUE(game.picks().empty());
}

TEST(Game, UndoRestoresEveryEarlierState) {
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    std::vector<Game> states{
        Game(testing::random_deal(random, testing::Costs::few), {static_cast<Opponent>(i % 3)})};
    Game game = states.back();
    while (game.status() == Status::playing) {
      game.play(testing::random_card(random, game.picks()));
      states.push_back(game);
    }
    for (states.pop_back(); !states.empty(); states.pop_back()) {
      ASSERT_TRUE(game.undo());
      ASSERT_EQ(game.path(), states.back().path());
      ASSERT_EQ(game.picks(), states.back().picks());
      ASSERT_EQ(game.turn(), states.back().turn());
      ASSERT_EQ(game.turn(), game.side_at(game.path().size()));
    }
    EXPECT_FALSE(game.undo());
  }
}

TEST(Review, OfBestPlayFindsNoMistake) {
  Solver solver;
  const Review best = review(sample_after("S10 H10 H9"), solver);
  EXPECT_EQ(testing::names_of(best.best.path), "D10 S10 H10 H9");
  EXPECT_FALSE(best.first_mistake);
  EXPECT_EQ(best.score, 100);
}

TEST(Review, CountsExtraCardsAsAMistakeThatCostsNoScore) {
  Solver solver;
  Game played = sample_after("DJ");
  while (played.status() == Status::playing) played.play(solver.best_pick(played));
  const Review longer = review(played, solver);
  ASSERT_TRUE(longer.first_mistake);
  EXPECT_EQ(longer.first_mistake->turn, 0U);
  EXPECT_EQ(longer.first_mistake->taken.outcome, (Total{67, 6}));
  EXPECT_EQ(testing::names_of({longer.first_mistake->better.card}), "S10");
  EXPECT_EQ(longer.score, 100);
}

TEST(Score, FollowsTheStatementsFormula) {
  Game game(testing::level_deal(0, 1), {Opponent::none});
  for (const Card card : testing::cards_named("CA C2")) game.play(card);
  EXPECT_EQ(score(game, {1, 2}), 0);
  game.play(game.deal().end());
  EXPECT_DOUBLE_EQ(score(game, {1, 2}), 100.0 * 50 / 52);
  EXPECT_EQ(score(game, {29, 30}), 100);

  Game free(Deal(game.deal().start(), game.deal().end(), {}));
  free.play(free.deal().end());
  EXPECT_EQ(score(free, {0, 2}), 100);
}

TEST(Review, ValuesEveryPickOfEachTurnAsked) {
  Solver solver;
  const std::vector<Turn> turns = review_turns(sample_after("S10 H10 H9"), solver, 1);
  ASSERT_EQ(turns.size(), 2U);
  EXPECT_EQ(turns[0].side, Side::helani);
  EXPECT_EQ(turns[0].picks.size(), 1U);
  for (const Pick& pick : turns[1].picks)
    EXPECT_EQ(is_best(pick, turns[1].picks), pick.card == turns[1].taken);
}

TEST(NeighbourhoodTable, AgreesWithAFloodOfTheWholePack) {
  const NeighbourhoodTable neighbourhood_of;
  Random random(2);
  for (int i = 0; i < 20'000; ++i) {
    const Card card = Card::from_index(i % kCards);
    const CardSet free = CardSet::from_bits(random.next() | random.next());
    const Neighbourhood seen = neighbourhood_of(card, free);
    for (int step = 0; step < 4; ++step) {
      ASSERT_EQ((seen.exits >> step & 1) == 1, free.intersects(steps_from(card)[step]));
    }
    const CardSet exits = neighbours(card) & free;
    if (seen.may_split || exits.empty()) continue;
    ASSERT_TRUE((exits - detail::flood(exits.first(), free - card)).empty());
  }
}

}  // namespace
}  // namespace cardsmith::helani
