#include "cardsmith/patience/advice.hpp"

#include <gmock/gmock.h>

#include <set>

#include "cardsmith/book/games.hpp"
#include "cardsmith/freecell/games.hpp"
#include "cardsmith/golf/games.hpp"
#include "cardsmith/klondike/games.hpp"
#include "cardsmith/patience/grade.hpp"
#include "cardsmith/patience/hindsight.hpp"
#include "cardsmith/patience/player/onward.hpp"
#include "cardsmith/patience/player/player.hpp"
#include "cardsmith/pyramid/games.hpp"
#include "games/patience/history.hpp"
#include "support/descriptions.hpp"
#include "support/plain_patience.hpp"
#include "support/puzzles.hpp"
#include "support/unseen.hpp"

namespace cardsmith::patience {
namespace {

void expect_no_position_twice(const Game& game) {
  std::set<std::string> met{key_of(game.start())};
  Game replayed = game.after_first(0);
  for (const Move move : game.history()) {
    replayed.play(move);
    ASSERT_TRUE(met.insert(key_of(replayed.position())).second) << to_string(replayed.history());
  }
}

TEST(LongAdvice, DependsOnNeitherTheHiddenCardsNorEarlierQuestions) {
  Random random(1);
  for (const Rules* const rules :
       {&golf::rules(), &golf::tripeaks(), &pyramid::rules(), &klondike::rules(),
        &book::rules("canfield"), &book::rules("yukon"), &book::rules("gypsy")}) {
    Solver solver({.positions = 600'000});
    Adviser used(*rules, solver);
    Game game(*rules, 7);
    const Result result = used.play_to_end(game);
    EXPECT_EQ(result == Result::won, game.is_won());
    expect_no_position_twice(game);
    for (std::size_t moves = 0; moves < game.history().size(); moves += 19) {
      const Game before = game.after_first(moves);
      if (!Sight(before).has_secrets()) break;
      const Sight twin(testing::with_unseen_shuffled(before, random));
      const Move made = game.history()[moves];
      Adviser fresh(*rules, solver);
      EXPECT_EQ(fresh.choose(twin), made);
      EXPECT_EQ(fresh.judge(twin, made, 0.02), used.judge(Sight(before), made, 0.02));
    }
  }
}

// Each plan is replayed by the plain rules, which also tell when it shows a card.
TEST(LongAdvice, EveryPlanIsLegalAndEndsAtTheFirstNewCard) {
  Random random(2);
  int plans = 0;
  for (int round = 0; round < 150 * testing::rounds(); ++round) {
    const Rules& rules = book::rules(testing::random_description(random, 8, 3));
    const std::unique_ptr<Player> player = rules.new_player();
    player->skill.planning = {5, 50};
    Game game(rules, 1 + round);
    for (int turn = 0; turn < 6 && !game.is_won(); ++turn) {
      testing::play_at_random(game, random, random.below(20));
      const Sight start(game);
      player->play(game.position(), start.knows_talon(), player->skill.simple, random);
      for (const Plan& plan : game.is_won() ? std::vector<Plan>() : player->plans(start)) {
        Sight sight = start;
        ASSERT_THAT(start.as_game().legal_moves(), ::testing::Contains(plan.moves.at(0)));
        for (const Move move : plan.moves)
          ASSERT_NO_THROW(sight = sight.after(move))
              << testing::board_of(start) << to_string(plan.moves);
        ++plans;
      }
    }
  }
  EXPECT_GT(plans, 1000);
}

TEST(LongAdvice, IsNearlyPerfectInSmallPuzzles) {
  Random random(3);
  for (const Rules* const rules : {&golf::rules(), &golf::tripeaks(), &pyramid::rules(1)}) {
    const double tolerance = rules == &golf::rules() ? 1e-5 : 0.2;
    Solver solver;
    Adviser adviser(*rules, solver);
    testing::PlainChance plain;
    double best = 0;
    double advised = 0;
    for (int unsure = 0; unsure < 8;) {
      const Sight sight(Game(*rules, testing::random_puzzle(rules->shape(), random)));
      if (!sight.has_secrets() || sight.unknown().size() > 4 || plain(sight) == 0 ||
          plain(sight) == 1)
        continue;
      const Move move = adviser.choose(sight).value();
      best += plain(sight);
      advised += plain(sight.after(move));
      EXPECT_NEAR(adviser.judge(sight, move, 0.02).chance, plain(sight), tolerance)
          << testing::board_of(sight);
      ++unsure;
    }
    EXPECT_NEAR(advised, best, tolerance);
  }
}

TEST(Advice, IsTheSolversWhereNothingIsHidden) {
  Solver solver;
  std::set<double> chances;
  for (const Rules* const rules : {&golf::all_in_a_row(), &freecell::rules(2)}) {
    const Game game(*rules, 3);
    const Advice advice = Adviser(*rules, solver).advise(Sight(game));
    EXPECT_EQ(advice.options.size(), game.legal_moves().size());
    EXPECT_EQ(advice.options[0].move, advice.move);
    for (const auto& [move, chance, is_proved] : advice.options) {
      Game next = game;
      next.play(move);
      EXPECT_TRUE(is_proved);
      EXPECT_EQ(chance, decide(next).result == Result::won ? 1 : 0);
      chances.insert(chance);
    }
  }
  EXPECT_EQ(chances.size(), 2);
}

TEST(Advice, HasNoMoveInALostGameOfFreeCell) {
  Solver solver;
  const Advice advice =
      Adviser(freecell::rules(), solver).advise(Sight(Game(freecell::rules(), 11982)));
  EXPECT_EQ(advice.move, std::nullopt);
  EXPECT_THAT(advice.options, ::testing::Each(::testing::Field(&Prospect::chance, 0)));
}

TEST(LongAdvice, WinsOpenGamesOneQuestionAtATime) {
  for (const char* const name : {"freecell", "eight-off", "somerset"}) {
    for (int number = 1; number <= 6; ++number) {
      Solver solver;
      Game game(book::rules(name), number);
      while (const auto move = Adviser(game.rules(), solver).choose(Sight(game))) {
        game.play(*move);
        ASSERT_LT(game.history().size(), 1000);
      }
      EXPECT_EQ(game.is_won(), decide(game.after_first(0)).result == Result::won) << name << number;
      expect_no_position_twice(game);
    }
  }
}

TEST(Onward, LeadsOutOfAPolicysCircle) {
  const Policy dawdling = [](const Sight& sight) {
    Game game = sight.as_game();
    for (int i = 0; i < 3 && !(game.position().talon.empty() && game.position().waste.empty()); ++i)
      game.play(game.position().talon.empty() ? Move::redeal() : Move::draw());
    for (const Move move : solve(game).moves) game.play(move);
    return game.history();
  };
  Game game(klondike::rules(1), 1);
  for (const Move move : solve(game).moves) {
    if (game.position().talon.size() + game.position().waste.size() > 4) game.play(move);
  }
  game = Game(game.rules(), game.position());
  while (const auto move = onward_move(Sight(game, {}), dawdling)) {
    game.play(*move);
    ASSERT_LT(game.history().size(), 1000);
  }
  expect_no_position_twice(game);
  EXPECT_TRUE(game.is_won());
}

Blame blame_after(const Rules& rules, int number, std::string_view moves) {
  Game game(rules, number);
  play_history(game, moves);
  Solver solver;
  Adviser adviser(rules, solver);
  const Review judged = review(game, solve(game).outcome(), solver);
  return blame_for(judged.first_mistake.value(), game,
                   turns_of(game, unseen_cards(rules.shape(), game.start())), adviser, solver);
}

TEST(LongAdvice, TellsBadLuckFromBadPlay) {
  EXPECT_TRUE(blame_after(golf::tripeaks(), 303, "TC").is_luck);
  EXPECT_FALSE(blame_after(golf::rules(), 2, "draw draw draw draw draw").is_luck);
  const Blame open = blame_after(golf::all_in_a_row(), 3, "8C");
  EXPECT_FALSE(open.is_luck);
  EXPECT_EQ(open.chances.loss(), 1);
}

TEST(LongAdvice, FindsTheOneMoveThatThrewAwayChance) {
  const Rules& rules = golf::rules();
  Solver solver;
  Adviser adviser(rules, solver);
  Game game(rules, 2);
  const auto costliest = [&] {
    return costliest_move(turns_of(game, unseen_cards(rules.shape(), game.start())), adviser);
  };
  const auto follow = [&] {
    for (int i = 0; i < 4; ++i) game.play(adviser.choose(Sight(game)).value());
  };
  follow();
  EXPECT_FALSE(costliest());
  game.play(adviser.advise(Sight(game)).options.back().move);
  follow();
  EXPECT_EQ(costliest().value().turn, 4);
}

TEST(LongGrades, NeverRankADealThatIsOftenWonBelowOneThatIsNot) {
  Solver solver;
  const Grader grader(golf::rules());
  std::vector<Grade> grades;
  for (int number = 1; number <= 40; ++number)
    grades.push_back(grader.grade(Game(golf::rules(), number), solver));
  std::sort(grades.begin(), grades.end(), [](Grade a, Grade b) { return a.chance > b.chance; });
  ASSERT_GE(grades[2].chance, 0.02);
  for (std::size_t i = 0; grades[i].chance >= 0.02; ++i)
    EXPECT_LE(grades[i].difficulty, grades[i + 1].difficulty);
}

TEST(LongGrades, SplitTheDealsThatCanBeWonAndAgreeAcrossSeeds) {
  Solver solver;
  const Rules& rules = pyramid::rules();
  const Grader first(rules);
  const Grader second(rules, 2);
  std::map<Difficulty, int> counts;
  std::map<Difficulty, double> chances;
  int agreed = 0;
  for (int number = 1; number <= 150; ++number) {
    const Game game(rules, number);
    const Grade grade = first.grade(game, solver);
    EXPECT_EQ(grade.difficulty == Difficulty::lost, decide(game).result == Result::lost);
    if (number <= 20) {
      EXPECT_EQ(first.has_grade(game, Difficulty::hard, solver),
                grade.difficulty == Difficulty::hard);
    }
    ++counts[grade.difficulty];
    chances[grade.difficulty] += grade.chance;
    agreed += second.grade(game, solver).difficulty == grade.difficulty ? 1 : 0;
  }
  for (const Difficulty each : {Difficulty::easy, Difficulty::medium, Difficulty::hard})
    EXPECT_NEAR(counts[each], (150 - counts[Difficulty::lost]) / 3.0, 13);
  EXPECT_GT(chances[Difficulty::easy] / counts[Difficulty::easy],
            2 * chances[Difficulty::hard] / counts[Difficulty::hard]);
  EXPECT_GT(agreed, 140);
}

}  // namespace
}  // namespace cardsmith::patience
