#include "cardsmith/helani/solver.hpp"

#include <gtest/gtest.h>

#include "games/helani/writer.hpp"
#include "support/deals.hpp"
#include "support/oracles.hpp"

namespace cardsmith::helani {
namespace {

using testing::Costs;
using testing::names_of;

constexpr std::array kAllRules{
    Rules{Opponent::greedy, Ties::worst}, Rules{Opponent::greedy, Ties::first, true},
    Rules{Opponent::greedy, Ties::last}, Rules{Opponent::perfect, Ties::first},
    Rules{Opponent::none, Ties::worst, true}};

std::string spelt_out(const Game& game) {
  std::string text;
  append_deal(text, game.deal());
  return text + "after " + names_of(game.path());
}

Solution plain(const Game& game) {
  return testing::plain_helani(game.deal(), game.rules(), game.path());
}

void expect_as_the_oracle(Solver& solver, const Game& game) {
  const Solution expected = plain(game);
  const Solution found = solver.solve(game);
  ASSERT_EQ(found.outcome, expected.outcome) << spelt_out(game);
  ASSERT_EQ(names_of(found.path), names_of(expected.path)) << spelt_out(game);
  ASSERT_EQ(solver.outcome(game), expected.outcome) << spelt_out(game);
}

TEST(Solver, AnswersTheSample) {
  const Deal deal = testing::sample_deal();
  EXPECT_EQ(names_of(solve(deal).path), "D10 S10 H10 H9");
  EXPECT_EQ(solve(deal).outcome, (Total{67, 4}));
  EXPECT_EQ(solve(deal, {Opponent::perfect}).outcome, (Total{1362, 30}));
  EXPECT_EQ(solve(deal, {Opponent::none}).outcome, (Total{33, 6}));
  EXPECT_EQ(solve(deal, {.count_start = true}).outcome, (Total{68, 4}));
}

TEST(Solver, AgreesWithTheOracleFromTheOpening) {
  Random random(1);
  Solver solver;
  for (int i = 0; i < 200; ++i) {
    for (const Rules rules : kAllRules) {
      if (rules.opponent == Opponent::perfect) continue;  // beyond the oracle
      const Costs kind = i % 2 == 0 ? Costs::wide : Costs::small;
      ASSERT_NO_FATAL_FAILURE(
          expect_as_the_oracle(solver, Game(testing::random_deal(random, kind), rules)));
    }
  }
}

TEST(Solver, AgreesWithTheOracleFromAnyPosition) {
  Random random(2);
  Solver roomy;
  Solver cramped({.table_bytes = 0});
  for (int i = 0; i < 400; ++i) {
    for (const Rules rules : kAllRules) {
      const Game game = testing::random_endgame(random, testing::nth_costs(i), rules, 28);
      ASSERT_NO_FATAL_FAILURE(expect_as_the_oracle(i % 3 == 0 ? cramped : roomy, game));
    }
  }
}

// A zone that lacks a card shows only when its proof is used in another position of the deal.
TEST(Solver, AgreesWithTheOracleOnManyPositionsOfOneDeal) {
  Random random(4);
  Solver solver;
  for (int i = 0; i < 32; ++i) {
    const Game opening(testing::random_deal(random, testing::nth_costs(i)), kAllRules[i / 8]);
    for (int attempt = 0; attempt < 300; ++attempt) {
      if (const auto game = testing::played_down(random, opening, 26)) {
        ASSERT_NO_FATAL_FAILURE(expect_as_the_oracle(solver, *game));
      }
    }
  }
}

TEST(Solver, ValuesEveryPickOnBothSides) {
  Random random(3);
  Solver solver;
  for (int i = 0; i < 400; ++i) {
    Game game = testing::random_endgame(random, testing::nth_costs(i), kAllRules[i % 5], 24);
    while (game.status() == Status::playing) {
      const std::vector<Pick> picks = solver.picks(game);
      ASSERT_EQ(std::ssize(picks), game.picks().size());
      std::optional<Card> earliest_best;
      for (const Pick& pick : picks) {
        Game next = game;
        next.play(pick.card);
        ASSERT_EQ(pick.outcome, plain(next).outcome) << spelt_out(next);
        if (!earliest_best && pick.outcome == solver.outcome(game)) earliest_best = pick.card;
      }
      ASSERT_EQ(solver.best_pick(game), earliest_best) << spelt_out(game);
      game.play(testing::random_card(random, game.picks()));
    }
    ASSERT_NO_FATAL_FAILURE(expect_as_the_oracle(solver, game));
    EXPECT_THROW(solver.best_pick(game), std::invalid_argument);
  }
}

// Whether a deal can be finished against any play depends on the placing alone, and up to the
// grid's symmetry these are all the placings. So every deal can be finished.
TEST(Solver, FinishesEveryPlacingAgainstThePerfectOpponent) {
  constexpr std::array<std::array<int, 7>, 3> kCardsNeeded{
      {{0, 2, 30, 31, 30, 34, 32}, {2, 32, 30, 31, 33, 32, 34}, {36, 28, 34, 31, 32, 34, 34}}};
  Solver solver;
  for (int placing = 1; placing < 21; ++placing) {
    const int cards = kCardsNeeded[placing / 7][placing % 7];
    const Game game(testing::level_deal(placing / 7, placing % 7), {Opponent::perfect});
    EXPECT_EQ(solver.outcome(game), (Total{cards - 1, cards})) << spelt_out(game);
  }
}

TEST(Solver, GreedyWithLevelCostsIsPerfect) {
  const Deal deal = testing::level_deal(2, 1);
  EXPECT_EQ(solve(deal).path, solve(deal, {Opponent::perfect}).path);
}

TEST(Solver, CanBeStoppedAndAskedAgain) {
  bool stop = true;
  Solver solver({.should_stop = [&] { return stop; }});
  const Game game(testing::sample_deal(), {Opponent::perfect});
  EXPECT_THROW(solver.solve(game), SearchStopped);
  stop = false;
  EXPECT_EQ(solver.outcome(game), (Total{1362, 30}));
}

// Any change to the search moves this count. If it was meant to, and `make bench` approves, update
// it.
TEST(Solver, SearchesAKnownNumberOfNodes) {
  Solver solver;
  for (const Rules rules : kAllRules) solver.solve(Game(testing::sample_deal(), rules));
  EXPECT_EQ(solver.nodes(), 25248U);
}

}  // namespace
}  // namespace cardsmith::helani
