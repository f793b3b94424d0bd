// Short lines, and lines as people write them.
#include <gmock/gmock.h>

#include "cardsmith/book/games.hpp"
#include "cardsmith/patience/solver.hpp"
#include "cardsmith/patience/tidy.hpp"
#include "cardsmith/pyramid/games.hpp"
#include "games/patience/history.hpp"
#include "games/patience/line.hpp"
#include "games/patience/read/reader.hpp"
#include "support/patiences.hpp"
#include "support/plain_patience.hpp"
#include "support/puzzles.hpp"

namespace cardsmith::patience {
namespace {

std::vector<const Rules*> pyramids() {
  std::vector<const Rules*> all;
  for (const testing::Patience& each : testing::all_patiences()) {
    if (each.game == "pyramid") all.push_back(each.rules);
  }
  return all;
}

/// Nothing if a move is illegal.
std::optional<int> left_after(Game game, const Moves& line) try {
  for (const Move move : line) game.play(move);
  return game.cards_left();
} catch (const IllegalMove&) {
  return std::nullopt;
}

TEST(ShortestWin, HasTheOraclesLengthInPyramid) {
  Random random(1);
  int wins = 0;
  for (const Rules* const rules : pyramids()) {
    for (int nth = 1; nth <= 20 * testing::rounds(); ++nth) {
      const bool is_composed = nth % 4 > 0;
      Game game = is_composed ? Game(*rules, testing::random_puzzle(rules->shape(), random))
                              : Game(*rules, nth);
      if (!is_composed) {
        const Moves line = solve(game).moves;
        for (std::size_t i = 0; i + 14 < line.size(); ++i) game.play(line[i]);
        if (game.position().gone.size() < 30) continue;
      }
      const Solution found = solve_briefly(game);
      ASSERT_EQ(found.result == Result::won ? std::optional(found.moves.size()) : std::nullopt,
                testing::plain_shortest(game))
          << nth;
      wins += found.result == Result::won ? 1 : 0;
    }
  }
  EXPECT_GT(wins, 20);
}

TEST(ShortestWin, IsKnownForWholeDealsAndIsNotClaimedAfterALimit) {
  const Rules& rules = pyramid::rules();
  for (const auto& [number, moves] : {std::pair{1, 43}, {2, 38}, {3, 34}})
    EXPECT_EQ(solve_briefly(Game(rules, number)).moves.size(), moves);
  const Game game(rules, 1);
  const Solution cut = solve_briefly(game, {.positions = solve(game).positions + 1});
  EXPECT_EQ(cut.result, Result::won);
  EXPECT_EQ(cut.shortage, Shortage::positions);
}

TEST(TidyLine, HasNoMoveThatCouldBeLeftOut) {
  for (const char* const name : {"klondike", "freecell", "canfield", "gypsy"}) {
    for (int number = 2; number <= 1 + testing::rounds(); ++number) {
      const Game game(book::rules(name), number);
      const Moves first = solve(game, {.positions = 100'000}).moves;
      const Moves line = tidied(game.rules(), game.position(), first);
      EXPECT_EQ(left_after(game, line), left_after(game, first)) << name;
      for (std::size_t i = 0; i < line.size(); ++i) {
        Moves shorter = line;
        shorter.erase(shorter.begin() + i);
        Moves direct = line;
        direct[i] = Move::home(line[i].card);
        if (const auto later = std::find(direct.begin() + i + 1, direct.end(), direct[i]);
            later != direct.end()) {
          direct.erase(later);
          ASSERT_NE(left_after(game, direct), 0) << name << ' ' << number << ", move " << i;
        }
        ASSERT_NE(left_after(game, shorter), 0) << name << ' ' << number << ", move " << i;
      }
    }
  }
}

TEST(TidyLine, EndsWithNoShuffling) {
  Game game(book::rules("klondike"), 28);
  const Moves line = solve_briefly(game).moves;
  for (const Move move : line) {
    if (left_after(game, all_moves_home(game.rules(), game.position())) == 0) {
      EXPECT_EQ(move.kind, Move::Kind::home) << to_string(move);
    }
    game.play(move);
  }
  EXPECT_TRUE(game.is_won());
}

TEST(AbridgedLine, IsReadBackInEveryNotation) {
  std::string all;
  for (const auto& [name, notation] : {std::pair{"klondike", Notation::cards},
                                       {"gypsy", Notation::cards},
                                       {"freecell", Notation::standard},
                                       {"freecell", Notation::catalog},
                                       {"bakers-game", Notation::catalog},
                                       {"eight-off", Notation::cards}}) {
    for (int number = 1; number <= 4 * testing::rounds(); ++number) {
      Game game(book::rules(name), number);
      const Solution found = solve(game, {.positions = 100'000});
      for (const auto& [at, word] : abridged(game, found.moves, notation)) {
        ASSERT_EQ(at, game.history().size() + 1) << name << ' ' << number;
        play_move(game, word, notation);
        all += ' ' + word;
      }
      EXPECT_EQ(game.is_won(), found.result == Result::won) << name << ' ' << number;
    }
  }
  EXPECT_THAT(all, ::testing::AllOf(::testing::HasSubstr(" draw*2 "), ::testing::HasSubstr(" home"),
                                    ::testing::Not(::testing::HasSubstr("draw draw"))));
}

TEST(TypedMoves, TakeRepeatsAndMarksAsBooksPrintThem) {
  const Game start(book::rules("klondike"), 3);
  for (const char* const typed : {"draw*3", "DRAW * 3", "draw\u00D73", "draw ! draw*2?!"}) {
    Game game = start;
    play_history(game, typed);
    EXPECT_EQ(game.history(), Moves(3, Move::draw())) << typed;
  }
  for (const char* const typed : {"draw*0", "draw*", "draw*-1", "draw*99999999999", "*3"})
    EXPECT_FALSE(is_move(start, typed)) << typed;
  Game game = start;
  EXPECT_THAT([&] { play_history(game, "draw*9"); },
              ::testing::ThrowsMessage<IllegalMove>(::testing::StartsWith("move 9: ")));
  play_history(game, "home");
  EXPECT_EQ(to_string(game.history()), "AD-home AS-home");
  EXPECT_THROW(play_history(game, "home"), IllegalMove);
}

TEST(CatalogNotation, SendsSafeCardsHomeAndMovesTheLongestRun) {
  const Rules& rules = book::rules("freecell");
  Game game(rules, *DealNumber::parse("ms24"));
  play_history(game, "7a 46", Notation::catalog);
  EXPECT_GT(game.history().size(), 2);

  const std::string board =
      "Foundations: H-T C-T D-T S-9\n: JS TS KS QH JC\n:\n: JD KH QS JH\n: QC QD KC KD\n";
  const Game start(rules, Reader(text::source_of(board), rules.shape()).next().value().deal);
  for (const auto& [notation, moved] :
       {std::pair{Notation::catalog, "KS"}, {Notation::standard, "JC"}})
    EXPECT_EQ(rank_first(read_move(start, "12", notation).value().card), moved);
  for (const char* const typed : {"12", "12 1h", "12 TS-home"}) {
    game = start;
    play_history(game, typed, Notation::catalog);
    EXPECT_TRUE(game.position().table[0].empty()) << typed;
  }
  play_history(game = start, line_in_words(start, solve(start).moves, Notation::catalog) + " 34",
               Notation::catalog);
  EXPECT_TRUE(game.is_won());
  EXPECT_THAT(
      [&] { play_history(game = start, "56"); },
      ::testing::ThrowsMessage<IllegalMove>(::testing::Not(::testing::HasSubstr("catalog"))));
  game = Game(rules, *DealNumber::parse("ms24"));
  EXPECT_THAT(
      [&] { play_history(game, line_in_words(game, solve(game).moves, Notation::catalog)); },
      ::testing::ThrowsMessage<IllegalMove>(::testing::EndsWith("--notation catalog")));
  EXPECT_THAT([&] { play_history(game = start, "12 5h", Notation::catalog); },
              ::testing::ThrowsMessage<IllegalMove>(::testing::HasSubstr("(word 2): 5h")));
}

TEST(CatalogNotation, TakesMicrosoftsShorterRunIfOnlyThatIsLegal) {
  const Rules& rules = book::rules("freecell");
  const std::string board =
      "Foundations: H-9 C-9 D-9 S-8\nFreecells: KC KD KH QD\n: 9S KS QH JC\n:\n:\n: TS TC JS\n: TD "
      "JD\n: TH JH\n: QS\n: QC\n";
  const Game start(rules, Reader(text::source_of(board), rules.shape()).next().value().deal);
  for (const auto& [typed, first] : {std::pair{"12", "QH-space"}, {"12 13 23 12", "JC-space"}}) {
    Game game = start;
    play_history(game, typed, Notation::catalog);
    EXPECT_EQ(to_string(game.history().front()), first);
  }
}

}  // namespace
}  // namespace cardsmith::patience
