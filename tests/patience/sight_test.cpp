// What a player knows, and the boards that say so.
#include "cardsmith/patience/sight.hpp"

#include <gmock/gmock.h>

#include "cardsmith/golf/games.hpp"
#include "cardsmith/klondike/games.hpp"
#include "cardsmith/pyramid/games.hpp"
#include "games/patience/history.hpp"
#include "games/patience/read/reader.hpp"
#include "support/patiences.hpp"
#include "support/plain_patience.hpp"
#include "support/unseen.hpp"

namespace cardsmith::patience {
namespace {

using testing::board_of;

Board read(const Rules& rules, const std::string& text) {
  return BoardReader(text::source_of(text), rules.shape(), {.unknown = Unknown::allowed})
      .next()
      .value()
      .deal;
}

Sight sight_of(const Rules& rules, const std::string& text) {
  const Board board = read(rules, text);
  return {Game(rules, board.position), board.unknown(rules.shape())};
}

int unknown_after(const Rules& rules, std::string_view moves) {
  Game game(rules, 1);
  play_history(game, moves);
  return Sight(game).unknown().size();
}

void for_each_moment(const auto& visit) {
  Random random(30);
  for (const Listing& listing : games::patiences()) {
    SCOPED_TRACE(listing.name);
    Game game(*listing.usual().rules, 1 + random.below(1000));
    for (const int moves : {0, 3, 12, 25}) {
      testing::play_at_random(game, random, moves);
      visit(game, random);
    }
  }
}

TEST(Sight, HidesWhatTheRulesHide) {
  EXPECT_EQ(unknown_after(golf::rules(), ""), 16);
  EXPECT_EQ(unknown_after(golf::tripeaks(), "draw"), 18 + 22);
  EXPECT_EQ(unknown_after(golf::black_hole(), ""), 0);
  EXPECT_EQ(unknown_after(pyramid::rules(), "draw"), 22);
  EXPECT_EQ(unknown_after(klondike::rules(), "draw"), 21 + 21);
  EXPECT_EQ(unknown_after(book::rules("canfield"), ""), 12 + 34);
  EXPECT_EQ(unknown_after(book::rules("flower-garden"), ""), 0);
  EXPECT_EQ(unknown_after(book::rules("spider"), "draw"), 44 + 40);
}

TEST(Sight, RemembersTheTalonAfterARedeal) {
  EXPECT_EQ(unknown_after(klondike::rules(), "draw draw draw draw draw draw draw draw redeal"), 21);
}

TEST(Sight, IsTheSameWhereverTheUnseenCardsLie) {
  for_each_moment([](const Game& game, Random& random) {
    const Game twin = testing::with_unseen_shuffled(game, random);
    if (Sight(game).unknown().size() > 9) {
      EXPECT_NE(twin.position(), game.position());
    }
    EXPECT_EQ(Sight(twin).position(), Sight(game).position());
  });
}

TEST(Sight, IsReadBackFromItsBoard) {
  for_each_moment([](const Game& game, Random&) {
    const Sight sight(game);
    const Sight again = sight_of(game.rules(), board_of(sight));
    EXPECT_EQ(board_of(again), board_of(sight));
    EXPECT_EQ(again.unknown().size(), sight.unknown().size());
    EXPECT_EQ(again.position().all_face_down().size(), sight.position().all_face_down().size());
  });
}

TEST(Sight, FollowsAGameWhoseCardsAreNamedAsTheyTurnUp) {
  const auto all_cards = [](const Position& position) {
    Pile cards{position.top.value_or(Card())};
    for (const Pile& pile : position.table) cards.insert(cards.end(), pile.begin(), pile.end());
    for (const Pile& pile : {position.waste, position.talon, position.reserve})
      cards.insert(cards.end(), pile.begin(), pile.end());
    return cards;
  };
  for_each_moment([&](Game game, Random& random) {
    const Sight before(game);
    const std::size_t moves = game.history().size();
    testing::play_at_random(game, random, 1);
    if (game.history().size() == moves) return;
    Sight sight = before.after(game.history().back());
    while (const std::optional<Card> stand_in = sight.to_name().first()) {
      const Pile cards = all_cards(sight.position());
      const auto place =
          std::find(cards.rbegin(), cards.rend(), *stand_in).base() - cards.begin() - 1;
      sight = sight.naming(*stand_in, all_cards(game.position())[place].face());
    }
    EXPECT_EQ(board_of(sight), board_of(Sight(game)));
  });
}

TEST(Sight, RefusesACardThatHasBeenSeen) {
  const Game game(golf::rules(), 1);
  const Sight drawn = Sight(game).after(Move::draw());
  EXPECT_THROW(drawn.naming(*drawn.to_name().first(), *game.position().top), std::invalid_argument);
  EXPECT_THROW(drawn.after(Move::draw()), IllegalMove);
}

TEST(Sight, OneUnknownCardIsNoSecret) {
  Game game(golf::rules(), 1);
  for (int i = 0; i < 14; ++i) game.play(Move::draw());
  EXPECT_TRUE(Sight(game).has_secrets());
  game.play(Move::draw());
  EXPECT_FALSE(Sight(game).has_secrets());
}

TEST(UnknownCard, MayBeAnyCardThatTheBoardDoesNotName) {
  const Sight sight =
      sight_of(golf::rules(), "Talon: ??\nFoundations: 5H\nGone:\n8S\n-\n-\n-\n-\n-\n-\n");
  EXPECT_EQ(sight.unknown().size(), 50);
  EXPECT_TRUE(sight.has_secrets());
  EXPECT_NEAR(testing::PlainChance()(sight), 8.0 / 50, 1e-9);
}

TEST(UnknownCard, ABoardWithNoneSaysThatItsTalonWasSeen) {
  const std::string table = "Foundations: QC QD QH QS\n-\n-\n-\n-\n-\n-\n-\n";
  const Sight first = sight_of(klondike::rules(), "Talon: KC KD KH KS\nWaste:\n" + table);
  const Sight second = sight_of(klondike::rules(), "Talon: KC KD KH KS\nWaste:\nPass: 2\n" + table);
  EXPECT_EQ(first.unknown().size(), 4);
  EXPECT_EQ(second.unknown().size(), 0);
  EXPECT_EQ(sight_of(klondike::rules(), board_of(second)).unknown().size(), 0);
}

}  // namespace
}  // namespace cardsmith::patience
