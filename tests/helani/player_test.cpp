#include "cardsmith/helani/player.hpp"

#include <gtest/gtest.h>

#include "cardsmith/helani/solver.hpp"
#include "support/deals.hpp"

namespace cardsmith::helani {
namespace {

using testing::Costs;

/// Helani picks at random among what the game's rules allow her.
void play_out(Game& game, Player& player, Random& random) {
  while (game.status() == Status::playing) {
    game.play(game.turn() == Side::player ? player.reply(game.path().back())
                                          : testing::random_card(random, game.picks()));
  }
}

TEST(Player, NeverPaysMoreThanTheAnswer) {
  constexpr std::array kQuickRules{Rules{}, Rules{Opponent::greedy, Ties::first}, Rules{},
                                   Rules{Opponent::greedy, Ties::last}, Rules{Opponent::none}};
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const Deal deal =
        testing::random_deal(random, std::array{Costs::wide, Costs::small, Costs::few}[i % 3]);
    const Rules rules = i < 6 ? Rules{Opponent::perfect} : kQuickRules[i % kQuickRules.size()];
    Game game(deal, rules);
    Player player(deal, rules);
    play_out(game, player, random);
    ASSERT_EQ(game.status(), Status::finished);
    ASSERT_FALSE(is_better(solve(deal, rules).outcome, game.total()));
  }
}

TEST(Player, FinishesWithNoTimeAtAll) {
  Random random(2);
  for (int placing = 1; placing < 21; ++placing) {
    Game game(testing::level_deal(placing / 7, placing % 7));
    Player player(game.deal(), {}, {.should_stop = [] { return true; }});
    play_out(game, player, random);
    EXPECT_EQ(game.status(), Status::finished);
  }
}

TEST(Player, StaysLegalWhenHelaniBreaksHerRule) {
  Random random(3);
  for (int i = 0; i < 200; ++i) {
    Game game(testing::random_deal(random, Costs::wide), {Opponent::perfect});
    Player player(game.deal());
    EXPECT_NO_THROW(play_out(game, player, random));
  }
}

TEST(Player, RefusesACardThatCannotBeLast) {
  const Deal deal = testing::sample_deal();
  Player player(deal);
  EXPECT_THROW(player.reply(deal.end()), std::invalid_argument);
  EXPECT_EQ(testing::names_of({player.reply(deal.start())}), "S10");
  EXPECT_THROW(player.reply(deal.start()), std::invalid_argument);
}

}  // namespace
}  // namespace cardsmith::helani
