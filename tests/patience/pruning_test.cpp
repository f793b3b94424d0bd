// The searches of FreeCell and Klondike against the oracle, with and without their easier games.
#include <gtest/gtest.h>

#include <functional>
#include <span>

#include "cardsmith/freecell/games.hpp"
#include "cardsmith/freecell/search.hpp"
#include "cardsmith/klondike/games.hpp"
#include "cardsmith/klondike/search.hpp"
#include "cardsmith/tableau/rules.hpp"
#include "support/plain_patience.hpp"
#include "support/small_deals.hpp"

namespace cardsmith::patience {
namespace {

using testing::rounds;

/// What each choice of prunings says about whether the position can be won.
using Verdicts = std::function<std::vector<bool>(const Position&)>;

/// With the easier games asked always, and never.
Verdicts klondike_verdicts(int draw) {
  return [draw](const Position& position) {
    const Limits limits;
    Budget budget(limits);
    const klondike::Deal deal(position, draw);
    return std::vector{find_win(deal, budget, 0, 0).has_value(),
                       find_win(deal, budget, 0, UINT32_MAX).has_value()};
  };
}

std::vector<bool> freecell_verdicts(const Position& position) {
  const Limits limits;
  Budget budget(limits);
  const freecell::Deal deal(position);
  std::vector<bool> verdicts;
  for (const bool safe_cards : {false, true}) {
    for (const std::uint32_t mixed_twins_after : {0U, UINT32_MAX})
      verdicts.push_back(find_win(deal, budget, {safe_cards, mixed_twins_after}).has_value());
  }
  return verdicts;
}

/// Also replays the line that all the prunings together give.
void expect_oracles_verdicts(const Rules& rules, const Verdicts& verdicts_of, int count,
                             const std::function<Position(int)>& position_at) {
  int won = 0;
  int lost = 0;
  for (int nth = 0; nth < count * rounds(); ++nth) {
    Position position = position_at(nth);
    const auto best = testing::plain_best(rules, position, 3000);
    if (!best) continue;
    const bool wins = best->left == 0;
    ++(wins ? won : lost);
    const std::vector<bool> verdicts = verdicts_of(position);
    ASSERT_EQ(verdicts, std::vector(verdicts.size(), wins)) << nth;
    const Limits limits;
    Budget budget(limits);
    for (const Move move : rules.search(position, Goal::best, budget).value_or(Line()).moves) {
      ASSERT_EQ(rules.objection(position, move), std::nullopt) << nth;
      rules.play(position, move);
    }
    ASSERT_EQ(rules.cards_left(position) == 0, wins) << nth;
    ASSERT_EQ(rules.search(position, Goal::fewest, budget).value().left, best->left) << nth;
  }
  ::testing::Test::RecordProperty("decided", won + lost);
  EXPECT_GT(won, count / 20);
  EXPECT_GT(lost, count / 20);
}

void expect_small_deals_agree(const Rules& rules, const Verdicts& verdicts) {
  expect_oracles_verdicts(rules, verdicts, 100,
                          [&](int nth) { return testing::small_deal(rules.shape(), nth); });
}

/// Part of a winning line, and then moves at random. The oracle can finish few such positions, so
/// they are in turn near the end of the line, and ones that the search finds lost at once.
void expect_late_positions_agree(const Rules& rules, const Verdicts& verdicts) {
  Random random(5);
  std::uint64_t packs = 0;
  expect_oracles_verdicts(rules, verdicts, 20, [&](int nth) {
    const bool near_win = nth % 2 == 0;
    while (true) {
      Game game(rules, random_deal(rules.shape(), 3, packs++));
      const Moves win = solve(game, {.positions = 500}).moves;
      const int percent = near_win ? 70 + random.below(20) : random.below(70);
      for (const Move move : std::span(win).first(win.size() * percent / 100)) game.play(move);
      testing::play_at_random(game, random, random.below(near_win ? 6 : 60));
      if (near_win ? !win.empty() : solve(game, {.positions = 3}).result == Result::lost)
        return game.position();
    }
  });
}

TEST(Prunings, KeepTheVerdictOfSmallDealsOfKlondike) {
  for (const int draw : {1, 3})
    expect_small_deals_agree(klondike::rules(draw), klondike_verdicts(draw));
}

/// A wrong pruning may spoil only one deal in a thousand, which is too many for the oracle.
TEST(Prunings, LoseNoWinOfKlondikeThatTheGeneralSearchFinds) {
  for (const int draw : {1, 3}) {
    const tableau::Rules general(klondike::rules(draw).shape().description);
    int lost = 0;
    for (int nth = 0; nth < 1300 * rounds(); ++nth) {
      const Position position = testing::small_deal(general.shape(), nth);
      const Limits limits;
      Budget budget(limits);
      if (find_win(klondike::Deal(position, draw), budget, 0, 0)) continue;
      ++lost;
      ASSERT_FALSE(general.search(position, Goal::win, budget)) << nth;
    }
    EXPECT_GT(lost, 100);
  }
}

TEST(Prunings, KeepTheVerdictOfLatePositionsOfKlondike) {
  for (const int draw : {1, 3})
    expect_late_positions_agree(klondike::rules(draw), klondike_verdicts(draw));
}

TEST(Prunings, KeepTheVerdictOfKlondikeWhereFaceUpCardsAreNoRun) {
  Random random(1);
  for (const int draw : {1, 3}) {
    const Rules& rules = klondike::rules(draw);
    expect_oracles_verdicts(rules, klondike_verdicts(draw), 100, [&](int nth) {
      Position position = testing::small_deal(rules.shape(), nth);
      for (const Pile& column : position.table) {
        for (std::size_t at = random.below(2); at < column.size(); ++at)
          position.face_down -= column[at];
      }
      return position;
    });
  }
}

TEST(Prunings, KeepTheVerdictOfSmallDealsOfFreeCell) {
  for (const int cells : {1, 2, 4})
    expect_small_deals_agree(freecell::rules(cells), freecell_verdicts);
}

/// Whole deals, which are too large for the oracle.
TEST(Prunings, MixedTwinsLoseNoWinOfFreeCellAndGiveOnlyRealMoves) {
  int lost = 0;
  for (int nth = 0; nth < 150 * rounds(); ++nth) {
    Game game(freecell::rules(1), random_deal(freecell::rules(1).shape(), 4, nth));
    const Limits limits;
    Budget budget(limits);
    const freecell::Deal deal(game.position());
    const std::optional<Moves> win = find_win(deal, budget, {.mixed_twins_after = 0});
    for (const Move move : win.value_or(Moves())) game.play(move);
    ASSERT_EQ(game.position().gone == CardSet::pack(), win.has_value()) << nth;
    if (win || budget.spent() > 20'000) continue;
    ++lost;
    ASSERT_FALSE(find_win(deal, budget, {.mixed_twins_after = UINT32_MAX})) << nth;
  }
  EXPECT_GT(lost, 50);
}

TEST(Prunings, KeepTheVerdictOfLatePositionsOfFreeCell) {
  for (const int cells : {2, 4})
    expect_late_positions_agree(freecell::rules(cells), freecell_verdicts);
}

}  // namespace
}  // namespace cardsmith::patience
