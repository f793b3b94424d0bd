// The table of every patience, in a terminal and as a figure.
#include "support/pictures.hpp"

#include <gmock/gmock.h>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/klondike/games.hpp"
#include "games/patience/explain/explanation.hpp"
#include "support/patiences.hpp"
#include "support/plain_patience.hpp"

namespace cardsmith::patience {
namespace {

using testing::occurrences;

std::vector<Game> games_in_progress() {
  std::vector<Game> games;
  Random random(1);
  for (const testing::Patience& each : testing::all_patiences()) {
    for (const int moves : {0, 5, 25, 150})
      testing::play_at_random(games.emplace_back(*each.rules, 1 + moves), random, moves);
  }
  return games;
}

std::string shown(const Game& game, View view) {
  draw::Screen screen(false);
  show_table(screen, Layout(game), view);
  testing::expect_tidy(screen);
  return screen.text();
}

TEST(PatienceTable, ShowsEachCardThatIsStillInPlayOnce) {
  for (const Game& game : games_in_progress()) {
    const Position& position = game.position();
    const std::string table = shown(game, View::all_cards);
    for (const Card card : CardSet::pack() - position.gone)
      EXPECT_EQ(occurrences(table, rank_first(card)), 1) << rank_first(card) << '\n' << table;
  }
}

TEST(PatienceTable, APlayerSeesNoneOfTheHiddenCardsAndAllOfTheOthers) {
  for (const Game& game : games_in_progress()) {
    const WideCardSet hidden = Layout(game).hidden;
    const std::string table = shown(game, View::players);
    for (const Card card : CardSet::pack() - game.position().gone)
      EXPECT_EQ(occurrences(table, rank_first(card)), hidden.contains(card) ? 0 : 1) << table;
  }
}

TEST(PatienceTable, HidesWhatTheGameDealsFaceDown) {
  const std::map<std::string, int> hidden{
      {"golf", 16},    {"tripeaks", 18 + 23}, {"black-hole", 0},    {"all-in-a-row", 0},
      {"pyramid", 23}, {"freecell", 0},       {"klondike", 21 + 24}};
  for (const testing::Patience& each : testing::all_patiences()) {
    EXPECT_EQ(Layout(Game(*each.rules, 1)).hidden.size(), hidden.at(each.game)) << each.game;
  }
}

TEST(PatienceFigure, WithBacksItIsTheSameWhereverTheHiddenCardsLie) {
  const Game game(klondike::rules(), 1);
  Position swapped = game.position();
  std::swap(swapped.table[6][0], swapped.table[2][1]);
  std::swap(swapped.talon.front(), swapped.talon.back());
  const Game other(game.rules(), swapped);
  EXPECT_EQ(diagram(game, View::players, {}), diagram(other, View::players, {}));
  EXPECT_NE(diagram(game, View::all_cards, {}), diagram(other, View::all_cards, {}));
}

TEST(PatienceFigure, KeepsAHostileTitleAsTextInEveryGame) {
  Solver solver;
  for (const testing::Patience& each : testing::all_patiences()) {
    if (each.choice > 0) continue;
    const Explanation story(Game(*each.rules, 3), solver);
    EXPECT_THAT(testing::parsed_svg(diagram(story, {}, {testing::kHostileTitle})),
                ::testing::StartsWith(std::string(testing::kHostileTitleShown)));
  }
}

TEST(PatienceExplanation, FitsTheScreen) {
  Solver solver({.positions = 20'000});
  for (const Game& game : games_in_progress()) {
    if (game.rules().shape().builds() && game.history().size() != 25) continue;
    draw::Screen screen(false);
    const Explanation story(game, solver);
    show_explanation(screen, story, Hindsight(game, {}, story.behind, solver), "");
    testing::expect_tidy(screen);
  }
}

}  // namespace
}  // namespace cardsmith::patience
