// What is said about a game in progress, against the oracle.
#include "cardsmith/patience/review.hpp"

#include <gmock/gmock.h>

#include "cardsmith/freecell/games.hpp"
#include "cardsmith/golf/games.hpp"
#include "cardsmith/klondike/games.hpp"
#include "games/patience/bulk/census.hpp"
#include "games/patience/explain/phrases.hpp"
#include "games/patience/history.hpp"
#include "support/patiences.hpp"
#include "support/plain_patience.hpp"

namespace cardsmith::patience {
namespace {

constexpr std::size_t kOraclesReach = 500;

Outcome plain_outcome(const Game& game) {
  const int left = testing::plain_best(game, SIZE_MAX).value().left;
  return {left == 0 ? Result::won : Result::lost, left};
}

Game after(Game game, Move move) {
  game.play(move);
  return game;
}

/// Starts as far back on a best line as the oracle can see the end from, and goes on at random.
Game late_game(const Rules& rules, int nth) {
  Game game(rules, random_deal(rules.shape(), 3, nth));
  for (const Move move : solve(game).moves) game.play(move);
  for (Game earlier = game; earlier.undo() && testing::plain_best(earlier, kOraclesReach);)
    game = earlier;
  Game late(rules, game.position());
  Random random(nth);
  testing::play_at_random(late, random, 12);
  return late;
}

std::size_t plain_sound_moves(const Game& game) {
  const Outcome best = plain_outcome(game.after_first(0));
  std::size_t sound = 0;
  while (sound < game.history().size() && plain_outcome(game.after_first(sound + 1)) == best)
    ++sound;
  return sound;
}

/// Gives up on one position in three, whatever is asked about it.
class Fitful final : public Solver {
  Solution search(Method method, const Game& game) override {
    const std::size_t hash = std::hash<std::string>()(to_string(game.history()));
    return hash % 3 == 0 ? Solution{} : method(game, {});
  }
};

void expect_true_mistake(const Game& game, const Mistake& mistake) {
  const Game before = game.after_first(mistake.turn);
  EXPECT_EQ(mistake.taken.move, game.history()[mistake.turn]);
  EXPECT_EQ(mistake.taken.outcome, plain_outcome(after(before, mistake.taken.move)));
  EXPECT_EQ(mistake.better.outcome, plain_outcome(after(before, mistake.better.move)));
  EXPECT_EQ(mistake.better.outcome, plain_outcome(before));
}

/// Whether the game holds a mistake.
bool expect_true_review(const Game& game) {
  const std::size_t sound = plain_sound_moves(game);
  Solver exact;
  const Review found = review(game, plain_outcome(game), exact);
  EXPECT_EQ(found.sound_moves, sound);
  EXPECT_EQ(found.best, plain_outcome(game.after_first(0)));
  EXPECT_EQ(found.first_mistake.has_value(), sound < game.history().size());

  Fitful fitful;
  const Review unsure = review(game, fitful.solve(game).outcome(), fitful);
  EXPECT_LE(unsure.sound_moves, sound);
  for (const auto& mistake : {found.first_mistake, unsure.first_mistake}) {
    if (!mistake) continue;
    EXPECT_EQ(mistake->turn, sound);
    expect_true_mistake(game, *mistake);
  }
  return found.first_mistake.has_value();
}

void expect_true_outlook(const Game& game, Solver& solver, bool may_give_up) {
  const auto expect_true = [&](Outcome said, const Game& about) {
    EXPECT_EQ(said, may_give_up && said == Outcome() ? said : plain_outcome(about));
  };
  const Outlook outlook = look_ahead(game, solver);
  expect_true(outlook.best.outcome(), game);
  Moves moves;
  for (const auto& [move, outcome] : outlook.options) {
    moves.push_back(move);
    expect_true(outcome, after(game, move));
  }
  EXPECT_EQ(moves, game.legal_moves());
  Game played = game;
  for (const Move move : outlook.best.moves) played.play(move);
  EXPECT_EQ(outlook.best.left.value_or(played.cards_left()), played.cards_left());
}

TEST(PatienceReview, NeverSaysMoreThanTheOracleAndSaysAsMuchIfNoSearchGivesUp) {
  int mistakes = 0;
  for (const testing::Patience& each : testing::all_patiences()) {
    // A late position of a game that builds holds few mistakes, and the oracle is slow on it.
    for (int nth = 0; nth < (each.rules->shape().builds() ? 0 : 8); ++nth) {
      const Game game = late_game(*each.rules, nth);
      SCOPED_TRACE(each.game + ' ' + std::to_string(nth));
      mistakes += expect_true_review(game) ? 1 : 0;
      Solver exact;
      Fitful fitful;
      expect_true_outlook(game.after_first(0), exact, false);
      expect_true_outlook(game.after_first(0), fitful, true);
    }
  }
  EXPECT_GT(mistakes, 30);
}

TEST(PatienceReview, NamesTheMoveThatLosesAGameThatBuilds) {
  int mistakes = 0;
  for (const Rules* rules : {&freecell::rules(1), &klondike::rules()}) {
    for (int number = 1; number <= 8; ++number) {
      Game game(*rules, number);
      Random random(number);
      testing::play_at_random(game, random, 30);
      Solver solver({.positions = 300'000});
      const auto mistake = review(game, solver.solve(game).outcome(), solver).first_mistake;
      if (!mistake) continue;
      ++mistakes;
      const Game before = game.after_first(mistake->turn);
      EXPECT_EQ(decide(after(before, mistake->better.move)).result, Result::won);
      EXPECT_EQ(decide(after(before, mistake->taken.move)).result, Result::lost);
    }
  }
  EXPECT_GT(mistakes, 2);
}

TEST(PatienceReview, SaysWhatItCouldNotJudge) {
  Game game(golf::rules(), 2);
  play_history(game, "draw draw draw draw draw");
  const Outcome won{Result::won, 0};
  const Outcome lost{Result::lost, 2};
  EXPECT_EQ(describe(game, lost, Review{.best = won, .sound_moves = 2}),
            "There was no mistake up to move 2. There was a mistake in moves 3 to 5, but a search "
            "gave up before it was found.");
  EXPECT_EQ(describe(game, {}, Review{.best = won, .sound_moves = 4}),
            "There was no mistake up to move 4. A search gave up, so move 5 could not be judged.");
  EXPECT_EQ(describe(game, lost, Review{}),
            "A search gave up, so moves 1 to 5 could not be judged.");
}

}  // namespace
}  // namespace cardsmith::patience
