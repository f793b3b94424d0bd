// The general search against the oracle, on games drawn at random, with and without its prunings.
#include "cardsmith/tableau/search/search.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "cardsmith/book/games.hpp"
#include "cardsmith/patience/notation.hpp"
#include "cardsmith/patience/search/budget.hpp"
#include "cardsmith/patience/sketch.hpp"
#include "cardsmith/tableau/search/face.hpp"
#include "games/patience/history.hpp"
#include "games/patience/line.hpp"
#include "games/patience/writer.hpp"
#include "games/tableau/keys.hpp"
#include "support/deals.hpp"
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

Description game_of_single_cards(Random& random, int most_columns, int most_cells) {
  while (true) {
    Description game = testing::random_description(random, most_columns, most_cells);
    if (!game.repeats_cards()) return game;
  }
}

std::string in_full(const Game& game) {
  std::string text = tableau::rules_file_of(game.rules().shape().description);
  append_board(text, game.rules().shape(), game.position());
  return text;
}

/// A choice of prunings is a sum of these.
constexpr int kAlikeColumns = 1;
constexpr int kNeedlessCards = 2;
constexpr int kWholeRuns = 4;
constexpr int kShortLoans = 8;
constexpr int kDeadlocks = 16;
constexpr int kMixedTwins = 32;
constexpr int kAllPrunings = 63;

Solution search_with(int on, const Game& game, std::uint64_t positions) {
  const Limits limits{.positions = positions};
  Budget budget(limits);
  const tableau::Tactics tactics{
      tableau::weights_of(tableau::profile_of(game.rules().shape())),
      {(on & kAlikeColumns) != 0, (on & kNeedlessCards) != 0, (on & kWholeRuns) != 0,
       (on & kShortLoans) != 0, (on & kDeadlocks) != 0, (on & kMixedTwins) != 0 ? 0 : UINT64_MAX}};
  try {
    const std::optional<Moves> line =
        tableau::general_search(game.rules(), game.position(), {}, budget, tactics);
    return {.result = line ? Result::won : Result::lost,
            .moves = line.value_or(Moves()),
            .positions = budget.spent()};
  } catch (const Budget::Exhausted&) {
    return {.positions = positions};
  }
}

/// Counts the losses and the wins that the oracle could settle. It tries all the prunings, and a
/// few other choices of them in turn. Only those others may run out of positions.
void expect_agreement(const Game& game, std::array<int, 2>& counts) {
  const std::optional<bool> wins = testing::literally_wins(game.rules(), game.position(), 600);
  if (!wins) return;
  for (int on = kAllPrunings, nth = ++counts[*wins ? 1 : 0]; on >= 0; on -= 1 + nth++ % 23) {
    const Solution found = search_with(on, game, on == kAllPrunings ? 5'000'000 : 50'000);
    if (found.result == Result::unknown && on != kAllPrunings) continue;
    ASSERT_EQ(found.result, *wins ? Result::won : Result::lost) << "prunings " << on << '\n'
                                                                << in_full(game);
    Game played = game;
    if (on == kAllPrunings) {
      play_history(played, line_in_words(game, found.moves));
    } else {
      for (const Move move : found.moves) played.play(move);
    }
    ASSERT_TRUE(played.is_won() || !*wins) << in_full(game);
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

TEST(GeneralSearch, LeavesAsFewCardsAsTheOracle) {
  Random random(6);
  int counted = 0;
  for (int nth = 0; nth < 600 * testing::rounds(); ++nth) {
    const tableau::Rules rules(nth % 2 == 0 ? testing::random_description(random, 4, 2)
                                            : game_of_single_cards(random, 4, nth % 4 / 2));
    const Game game(rules, small_position(rules.shape(), random));
    const auto best = testing::plain_best(game, 2000);
    if (!best) continue;
    ASSERT_EQ(fewest_left(game).left, best->left) << in_full(game);
    counted += best->left > 0 && best->left < game.cards_left() ? 1 : 0;
  }
  EXPECT_GT(counted, 50);
}

/// Few random games have the rules that deadlocks, loans and mixed twins need.
TEST(GeneralSearch, AgreesWithTheOracleOnSmallPacksOfSingleCards) {
  Random random(4);
  for (const bool has_twins : {false, true}) {
    std::array<int, 2> counts{};
    for (int nth = 0; nth < 500 * testing::rounds(); ++nth) {
      Description game = game_of_single_cards(random, 4, has_twins ? 1 : 0);
      if (has_twins) {
        game.build = Build::any_suit;
        game.move = nth % 2 == 0 ? Description::Moving::card : Description::Moving::run;
        game.spaces = game.cells == 0 ? Description::Spaces::any : game.spaces;
        game.talon = Description::Talon::waste;
        game.home = Description::Home::cards;
      }
      const tableau::Rules rules(game);
      ASSERT_NO_FATAL_FAILURE(
          expect_agreement(Game(rules, small_position(rules.shape(), random)), counts));
    }
    EXPECT_THAT(counts, ::testing::Each(::testing::Gt(20))) << has_twins;
  }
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

/// The oracle cannot hold a whole deal. But a line that is found with no prunings shows that each
/// position on it can be won.
TEST(GeneralSearch, PrunesNoWinFromAWholeDeal) {
  Random random(3);
  int wins = 0;
  for (int nth = 1; nth <= 120 * testing::rounds(); ++nth) {
    Description rules = game_of_single_cards(random, 16, 2);
    if (nth % 3 == 0) rules.build = Build::any_suit;
    const tableau::Rules general(rules);
    Game game(general, nth);
    const Moves line = search_with(0, game, 20'000).moves;
    wins += line.empty() ? 0 : 1;
    for (const Move move : line) {
      ASSERT_NE(search_with(kAllPrunings, game, 200).result, Result::lost) << in_full(game);
      game.play(move);
    }
  }
  EXPECT_GT(wins, 20);
}

TEST(GeneralSearch, EachProofOfALossSavesWorkAndChangesNoVerdict) {
  for (const auto& [name, pruning] : {std::pair("scorpion", kDeadlocks),
                                      {"fan", kDeadlocks},
                                      {"king-albert", kShortLoans},
                                      {"streets-and-alleys", kMixedTwins}}) {
    std::uint64_t work_with = 0;
    std::uint64_t work_without = 0;
    for (int number = 1; number <= 30 * testing::rounds(); ++number) {
      const Game game(book::rules(name), number);
      const Solution with = search_with(kAllPrunings, game, 30'000);
      const Solution without = search_with(kAllPrunings - pruning, game, 30'000);
      if (with.result == Result::unknown) continue;
      EXPECT_THAT(without.result, ::testing::AnyOf(with.result, Result::unknown))
          << name << ' ' << number;
      if (with.result == Result::won) continue;
      work_with += with.positions;
      work_without += without.positions;
    }
    EXPECT_LT(work_with, work_without) << name;
  }
}

TEST(GeneralSearch, FitsSetsOfCardsAsThePlainRuleDoes) {
  for (int build = 0; build < 5; ++build) {
    const tableau::Fitting fitting{Build(build)};
    for (const Card guest : CardSet::pack()) {
      for (const Card host : CardSet::pack()) {
        const tableau::Face low = tableau::face_of(guest, Rank::ace);
        const tableau::Face high = tableau::face_of(host, Rank::ace);
        EXPECT_THAT(
            (std::array{fitting.fits(low, high), tableau::has(fitting.guests(only(high)), low),
                        tableau::has(fitting.hosts(only(low)), high)}),
            ::testing::Each(fits(guest, host, Build(build), Rank::ace)));
      }
    }
  }
}

/// All the other cards are at home.
void expect_win(const Description& game, const std::vector<Pile>& columns, const Position& beside) {
  const tableau::Rules rules(game);
  Sketch table;
  for (const Pile& column : columns) table.emplace_back(column.begin(), column.end());
  const Game start(rules, composed(rules.shape(), table, beside));
  for (int on = 0; on <= kAllPrunings; ++on)
    EXPECT_EQ(search_with(on, start, 50'000).result, Result::won) << on;
}

TEST(GeneralSearch, KeepsACardThatHoldsTheReserveBackFromADraw) {
  expect_win(
      {.name = "Held",
       .columns = {1, 4},
       .build = Build::same_colour,
       .spaces = Description::Spaces::kings,
       .reserve = 6,
       .talon = Description::Talon::columns},
      {testing::cards_named("KS"), testing::cards_named("QD")},
      {.talon = testing::cards_named("KD KH TH JD"), .reserve = testing::cards_named("JH QH")});
}

TEST(GeneralSearch, LendsOneCardOfTheReserveToTakeAnother) {
  expect_win({.name = "Bridge",
              .columns = {2, 1},
              .build = Build::same_suit,
              .spaces = Description::Spaces::none,
              .open_reserve = 2},
             {testing::cards_named("9S TS"), testing::cards_named("KS")},
             {.reserve = testing::cards_named("JS QS")});
}

TEST(GeneralSearch, BreaksADeadlockWithCardsFromHome) {
  expect_win({.name = "Back",
              .columns = {4, 1, 1},
              .spaces = Description::Spaces::kings,
              .from_home = true},
             {testing::cards_named("KS QS TS JS"), {}, {}}, {});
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
      const Result own = solve(Game(book::rules(game), number), {.positions = 200'000}).result;
      if (found == Result::unknown || own == Result::unknown) continue;
      met.insert(found);
      EXPECT_EQ(own, found) << game.cells << ' ' << number;
    }
    EXPECT_THAT(met, ::testing::IsSupersetOf({Result::won, Result::lost})) << game.cells;
  }
}

/// Any change to the search or to its weights shows here. Run `make bench` before you accept it.
TEST(GeneralSearch, TakesTheSamePositionsOnEveryMachine) {
  const std::map<std::string, std::uint64_t> pinned{
      {"yukon", 16563},          {"spider", 120421},
      {"gypsy", 148799},         {"josephine", 204525},
      {"westcliff", 5509},       {"canfield", 4806},
      {"bakers-game", 27260},    {"bakers-dozen", 5503},
      {"flower-garden", 114843}, {"streets-and-alleys", 51016}};
  std::set<tableau::Profile> profiles;
  for (const auto& [name, expected] : pinned) {
    std::uint64_t positions = 0;
    for (int number = 1; number <= 5; ++number)
      positions += solve(Game(book::rules(name), number), {.positions = 50'000}).positions;
    EXPECT_EQ(positions, expected) << name;
    profiles.insert(tableau::profile_of(book::rules(name).shape()));
  }
  EXPECT_EQ(profiles.size(), tableau::kProfiles);
}

TEST(GeneralSearch, NeedsLittleMemoryForAnEasyDeal) {
  EXPECT_EQ(solve(Game(book::rules("eight-off"), 1), {.bytes = 1 << 19}).result, Result::won);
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
