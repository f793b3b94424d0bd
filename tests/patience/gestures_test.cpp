// The page's taps and drags against the plain rules, along random games of every patience.
#include "games/patience/web/gestures.hpp"

#include <gmock/gmock.h>

#include <set>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/patience/solver.hpp"
#include "games/patience/history.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/writer.hpp"
#include "support/patiences.hpp"

namespace cardsmith::patience {
namespace {

/// Visits each position of one game under each set of rules. It plays by random drops.
template <class Visit>
void along_random_drops(Visit visit) {
  Random random(1);
  const auto any_of = [&](const auto& all) {
    return all[random.below(static_cast<int>(all.size()))];
  };
  std::vector<testing::Patience> all = testing::all_patiences();
  for (const testing::Patience& patience : testing::book_patiences()) all.push_back(patience);
  // Here equal cards lie in cells, in a reserve and at home.
  const Description repeats{.name = "Repeats",
                            .columns = {3, 3, 3, 3},
                            .suits = 1,
                            .build = Build::any_suit,
                            .cells = 3,
                            .open_reserve = 12,
                            .from_home = true};
  all.push_back({"repeats", 0, "", &book::rules(repeats)});
  for (const testing::Patience& patience : all) {
    Game game(*patience.rules, DealNumber(1 + random.below(1000)));
    for (int turn = 0; turn < 25; ++turn) {
      SCOPED_TRACE(patience.game + " after " + to_string(game.history()));
      const Gestures gestures(game);
      visit(game, gestures);
      if (gestures.all().empty()) break;
      const Gesture chosen = any_of(gestures.all());
      const Game before = game;
      play_history(game, gestures.drop(chosen.from, chosen.to.empty() ? "" : any_of(chosen.to)));
      ASSERT_EQ(write_move(before, before.as_listed(game.history().back())),
                write_move(before, chosen.move));
    }
  }
}

/// The same cards in the same piles, in whatever cells and columns.
bool is_rearranged(Position a, Position b) {
  for (Position* const each : {&a, &b}) {
    std::sort(each->table.begin(), each->table.end());
    std::sort(each->cells.begin(), each->cells.end());
  }
  return a == b;
}

TEST(Gestures, OfferEveryLegalMoveThatChangesSomething) {
  along_random_drops([](const Game& game, const Gestures& gestures) {
    std::set<std::string> wanted;
    for (const Move move : game.legal_moves()) {
      Game next = game;
      next.play(move);
      if (order_of_columns_matters(game.rules().shape(), game.position()) ||
          !is_rearranged(game.position(), next.position()))
        wanted.insert(write_move(game, move));
    }
    std::set<std::string> offered;
    for (const Gesture& gesture : gestures.all()) offered.insert(write_move(game, gesture.move));
    EXPECT_EQ(offered, wanted);
  });
}

TEST(Gestures, EveryCardIsInOneStack) {
  along_random_drops([](const Game& game, const Gestures& gestures) {
    std::set<std::string> ids;
    int count = 0;
    for (const Stack& stack : gestures.layout().stacks) {
      for (const Card card : stack.cards) ids.insert(id_of(card));
      count += static_cast<int>(stack.cards.size());
    }
    EXPECT_EQ(count, game.rules().shape().description.cards());
    EXPECT_EQ(ids.size(), count);
  });
}

TEST(Gestures, ATapMovesOrAsksOrSaysWhyNot) {
  std::map<std::string, int> seen;
  along_random_drops([&](const Game& game, const Gestures& gestures) {
    const std::vector<Gesture> all = gestures.all();
    for (const Card card : game.rules().shape().cards().cards()) {
      const std::string name = id_of(card);
      const auto own = std::count_if(all.begin(), all.end(),
                                     [&](const Gesture& each) { return each.from == name; });
      try {
        const std::optional<std::string> move = gestures.tap(name);
        EXPECT_GT(own, 0) << name;
        Game next = game;
        if (move) play_move(next, *move);
        ++seen[move ? "moves" : "asks"];
      } catch (const IllegalMove& why) {
        EXPECT_EQ(own, 0) << why.what();
        const bool is_hidden = gestures.layout().hidden.contains(card);
        EXPECT_EQ(std::string_view(why.what()).find(rank_first(card)) == std::string::npos,
                  is_hidden)
            << why.what();
        ++seen["says why"];
      }
    }
  });
  EXPECT_EQ(seen.size(), 3);
}

TEST(Gestures, ACardOfItsOwnSuitIsTheLikeliestPlace) {
  const Game game(book::rules("spider"), DealNumber(1));
  std::vector<std::string> moves;
  for (const Gesture& gesture : Gestures(game).all()) {
    if (gesture.from.starts_with("7D")) moves.push_back(to_string(gesture.move));
  }
  EXPECT_THAT(moves, ::testing::ElementsAre("7D-8D", "7D-8S", "7D-8C"));
}

TEST(Gestures, AStuckCardIsToldAllThatItLacks) {
  const auto why = [](const Rules& rules, const char* moves, const char* card) {
    Game game(rules, DealNumber(1));
    play_history(game, moves);
    return rules.why_stuck(game.position(), parse_card(card).value());
  };
  EXPECT_EQ(
      why(freecell::rules(1), "6S-cell", "6D"),
      "6D cannot move: no column ends with 7C or 7S, no cell is empty, and 5D is not at home");
  EXPECT_EQ(why(freecell::rules(4), "", "6D"), "6D does not start a run: 6S does not fit on 6D");
}

TEST(FinishingMoves, WinWithoutAChoiceOrALookAtAHiddenCard) {
  for (const Rules* const rules : {&freecell::rules(4), &klondike::rules(1), &klondike::rules(3)}) {
    Game game(*rules, DealNumber(1));
    int longest = 0;
    for (const Move next : solve(game).moves) {
      Game finished = game;
      const Moves moves = finishing_moves(game);
      for (const Move move : moves) {
        EXPECT_THAT(move.kind,
                    ::testing::AnyOf(Move::Kind::home, Move::Kind::draw, Move::Kind::redeal));
        finished.play(move);
      }
      EXPECT_EQ(finished.is_won(), !moves.empty());
      EXPECT_TRUE(moves.empty() || game.position().face_down.empty());
      longest = std::max(longest, static_cast<int>(moves.size()));
      game.play(next);
    }
    EXPECT_GE(longest, 5);
  }
}

TEST(FinishingMoves, GoRoundTheTalonButStopWhereItBlocks) {
  const auto finish = [](int draw, const char* first, const char* second, const char* third) {
    Position position{.table = std::vector<Pile>(7), .gone = CardSet::pack()};
    for (const char* const name : {first, second, third})
      position.gone -= position.talon.emplace_back(parse_card(name).value());
    return to_string(finishing_moves(Game(klondike::rules(draw), position)));
  };
  EXPECT_EQ(finish(1, "KS", "JS", "QS"), "draw draw JS-home draw QS-home KS-home");
  EXPECT_EQ(finish(1, "QS", "KS", "JS"), "draw draw draw JS-home redeal draw QS-home draw KS-home");
  EXPECT_EQ(finish(3, "QS", "KS", "JS"), "");
}

TEST(Boards, AGameOfFreeCellInProgressReadsBackAsItWasWritten) {
  const Rules& rules = freecell::rules(4);
  Game game(rules, DealNumber(1));
  for (const Move move : solve(game).moves) {
    game.play(move);
    std::string text;
    append_board(text, rules.shape(), game.position());
    Reader reader(text::source_of(text, "board"), rules.shape());
    EXPECT_EQ(reader.next().value().deal, game.position()) << text;
  }
}

}  // namespace
}  // namespace cardsmith::patience
