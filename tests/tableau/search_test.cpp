// The general search against the oracle, on games drawn at random, with every choice of prunings.
#include "cardsmith/tableau/search/search.hpp"

#include <gmock/gmock.h>

#include "cardsmith/book/games.hpp"
#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/notation.hpp"
#include "cardsmith/patience/search/budget.hpp"
#include "cardsmith/patience/sketch.hpp"
#include "games/patience/history.hpp"
#include "games/patience/writer.hpp"
#include "games/tableau/keys.hpp"
#include "support/descriptions.hpp"
#include "support/literal_patience.hpp"
#include "support/plain_patience.hpp"

namespace cardsmith::patience {
namespace {

/// The top few cards of each home, or one whole suit. The longer stretches are a little in order.
Pile small_pack(const Shape& shape, Rank base, Random& random) {
  Position won{.base = base};
  for (const Card card : shape.cards().cards()) won.set_gone(card);
  std::vector<HomePile> piles = homes(shape, won);
  shuffle_with(piles, random);
  const bool takes_suits = shape.description.home == Description::Home::suits;
  std::vector<Pile> stretches(1);
  for (int room = takes_suits ? kRanks : 7 + random.below(7); const HomePile& home : piles) {
    const int count = std::min(room, takes_suits ? kRanks : 1 + random.below(5));
    room -= count;
    std::for_each_n(home.cards.rbegin(), count, [&](Card card) {
      if (random.below(3) < (takes_suits ? 1 : 3)) stretches.emplace_back();
      stretches.back().push_back(card);
    });
  }
  shuffle_with(stretches, random);
  Pile cards;
  for (const Pile& stretch : stretches) cards.insert(cards.end(), stretch.begin(), stretch.end());
  return cards;
}

/// Those cards, anywhere that the game has room for them.
Position small_position(const Shape& shape, Random& random) {
  Position beside{.cells = std::vector<std::optional<Card>>(shape.cells)};
  if (shape.has_base_rank()) beside.base = Rank(random.below(kRanks));
  Pile cards = small_pack(shape, beside.base, random);
  const auto take = [&](int most) {
    Pile taken(cards.end() - random.below(1 + std::min<int>(most, cards.size())), cards.end());
    cards.resize(cards.size() - taken.size());
    return taken;
  };
  beside.talon = take(std::min(shape.talon(), 7));
  if (shape.has_waste()) beside.waste = take(std::min<int>(shape.talon() - beside.talon.size(), 3));
  beside.reserve = take(std::min(shape.reserve(), 4));
  for (std::optional<Card>& cell : beside.cells) {
    for (const Card card : take(1)) cell = card;
  }
  Sketch table(shape.lines());
  for (auto& column : table) {
    const Pile pile = &column == &table.back() ? cards : take(6);
    column.assign(pile.begin(), pile.end());
    if (column.empty() && shape.description.reserve > 0 && !beside.reserve.empty()) {
      column.emplace_back(beside.reserve.back());
      beside.reserve.pop_back();
    }
    const int down = shape.has_face_down_cards() && !pile.empty() ? random.below(pile.size()) : 0;
    for (int i = 0; i < down; ++i) beside.set_face_down(pile[i]);
  }
  return composed(shape, table, beside);
}

std::string in_full(const Game& game) {
  std::string text = tableau::rules_file_of(game.rules().shape().description);
  append_board(text, game.rules().shape(), game.position());
  return text;
}

/// Counts the losses and the wins that the oracle could settle.
void expect_agreement(const Game& game, std::array<int, 2>& counts) {
  const std::optional<bool> wins = testing::literally_wins(game.rules(), game.position(), 600);
  if (!wins) return;
  ++counts[*wins ? 1 : 0];
  for (int on = 0; on < 8; ++on) {
    const Limits limits{.positions = 5'000'000};
    Budget budget(limits);
    std::optional<Line> line;
    ASSERT_NO_THROW(line = tableau::general_search(game.rules(), game.position(), Goal::win, budget,
                                                   {(on & 1) != 0, (on & 2) != 0, (on & 4) != 0}))
        << "prunings " << on << '\n'
        << in_full(game);
    ASSERT_EQ(line.has_value(), *wins) << "prunings " << on << '\n' << in_full(game);
    if (!line) continue;
    Game played = game;
    if (on == 7) {
      play_history(played, line_in_words(game, line->moves));
    } else {
      for (const Move move : line->moves) played.play(move);
    }
    ASSERT_TRUE(played.is_won()) << in_full(game);
  }
}

TEST(GeneralSearch, AgreesWithTheOracleOnSmallPacks) {
  Random random(1);
  std::array<int, 2> counts{};
  for (int nth = 0; nth < 1500 * testing::rounds(); ++nth) {
    const tableau::Rules rules(testing::random_description(random, 4, 2));
    ASSERT_NO_FATAL_FAILURE(
        expect_agreement(Game(rules, small_position(rules.shape(), random)), counts));
  }
  EXPECT_THAT(counts, ::testing::Each(::testing::Gt(300)));
}

TEST(GeneralSearch, AgreesWithTheOracleFromLatePositions) {
  Random random(2);
  std::array<int, 2> counts{};
  for (int nth = 1; nth <= 100 * testing::rounds(); ++nth) {
    const tableau::Rules rules(testing::random_description(random, 10, 2));
    Game game(rules, nth);
    const Moves line = solve(game, {.positions = 20'000}).moves;
    for (int i = 0, back = random.below(30); i < std::ssize(line) - back; ++i) game.play(line[i]);
    testing::play_at_random(game, random, line.empty() ? 200 : random.below(8));
    ASSERT_NO_FATAL_FAILURE(expect_agreement(game, counts));
  }
  EXPECT_THAT(counts, ::testing::Each(::testing::Gt(10)));
}

TEST(GeneralSearch, KeepsACardThatHoldsTheReserveBackFromADraw) {
  const tableau::Rules rules({.name = "Held",
                              .columns = {1, 4},
                              .build = Build::same_colour,
                              .spaces = Description::Spaces::kings,
                              .reserve = 6,
                              .talon = Description::Talon::columns});
  const Position beside{
      .talon = {*parse_card("KD"), *parse_card("KH"), *parse_card("TH"), *parse_card("JD")},
      .reserve = {*parse_card("JH"), *parse_card("QH")}};
  const Sketch table{{parse_card("KS")}, {parse_card("QD")}};
  std::array<int, 2> counts{};
  expect_agreement(Game(rules, composed(rules.shape(), table, beside)), counts);
  EXPECT_EQ(counts[1], 1);
}

TEST(GeneralSearch, AgreesWithTheGamesThatHaveTheirOwn) {
  Description few_cells = book::description("freecell");
  few_cells.cells = 1;
  Description many_cells = few_cells;
  many_cells.cells = 7;
  many_cells.full_cells = 4;
  many_cells.columns = {10, 10, 10, 9, 9};
  for (const Description& game : {few_cells, many_cells, book::description("klondike")}) {
    const tableau::Rules general(game);
    std::set<Result> met;
    for (int number = 1; number <= 25 * testing::rounds(); ++number) {
      const Result found = solve(Game(general, number), {.positions = 100'000}).result;
      met.insert(found);
      if (found == Result::unknown) continue;
      EXPECT_EQ(solve(Game(book::rules(game), number)).result, found)
          << game.cells << ' ' << number;
    }
    EXPECT_THAT(met, ::testing::IsSupersetOf({Result::won, Result::lost})) << game.cells;
  }
}

TEST(GeneralSearch, StopsAtEachLimitAndAtTheSamePoint) {
  const Game game(book::rules("yukon"), 1);
  const Solution whole = solve(game);
  ASSERT_EQ(whole.result, Result::won);
  EXPECT_EQ(solve(game, {.positions = whole.positions}).moves, whole.moves);
  EXPECT_EQ(solve(game, {.positions = whole.positions - 1}).shortage, Shortage::positions);
  EXPECT_EQ(solve(game, {.bytes = 10'000}).shortage, Shortage::bytes);
  EXPECT_EQ(solve(game, {.should_stop = [] { return true; }}).shortage, Shortage::stopped);
}

TEST(GeneralSearch, ShortensAWin) {
  std::size_t first = 0;
  std::size_t brief = 0;
  for (const char* const name : {"bakers-game", "canfield", "easthaven"}) {
    const Game game(book::rules(name), 2);
    const std::size_t before = solve(game).moves.size();
    const std::size_t after = solve_briefly(game).moves.size();
    EXPECT_LE(after, before) << name;
    first += before;
    brief += after;
  }
  EXPECT_LT(brief, first);
}

}  // namespace
}  // namespace cardsmith::patience
