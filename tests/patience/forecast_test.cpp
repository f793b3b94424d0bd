#include "cardsmith/golf/player/forecast.hpp"

#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <optional>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/golf/rules.hpp"

namespace cardsmith::golf {
namespace {

/// Plain recursion, in a game whose draws are independent.
struct IndependentDraws {
  double before_draw(const Forecast::Columns& columns, int draws) {
    if (std::all_of(columns.begin(), columns.end(),
                    [](const auto& cards) { return cards.empty(); }))
      return 1;
    if (draws == 0 || known.contains({columns, draws})) return known[{columns, draws}];
    const double again = before_draw(columns, draws - 1);
    double sum = 0;
    for (int top = 0; top < kRanks; ++top)
      sum += unseen[top] *
             std::max(by_taking(columns, top, draws - 1).value_or(again), may_pass ? again : 0);
    return known[{columns, draws}] = sum / std::reduce(unseen.begin(), unseen.end());
  }

  std::optional<double> by_taking(const Forecast::Columns& columns, int top, int draws) {
    std::optional<double> best;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (columns[i].empty() || !goes_on(Rank(columns[i].back()), Rank(top), variant)) continue;
      Forecast::Columns rest = columns;
      rest[i].pop_back();
      best = std::max({best.value_or(0), before_draw(rest, draws),
                       by_taking(rest, columns[i].back(), draws).value_or(0)});
    }
    return best;
  }

  Variant variant;
  Forecast::Ranks unseen;
  bool may_pass;
  std::map<std::pair<Forecast::Columns, int>, double> known = {};
};

TEST(Forecast, AgreesWithPlainRecursion) {
  Random random(4);
  const auto rank = [&] { return (10 + random.below(7)) % kRanks; };
  double gain = 0;
  double most_gain = 0;
  for (int round = 0; round < 48; ++round) {
    const auto variant = Variant(round % 3);
    const int draws = 1 + round % 16;
    Forecast::Columns columns;
    for (int i = 0; i < 6; ++i) columns[random.below(7)].push_back(rank());
    Forecast::Ranks unseen{};
    for (int i = 0; i < 17; ++i) ++unseen[rank()];
    const double found = Forecast(variant, columns, unseen, draws).chance(columns);
    const double least = IndependentDraws{variant, unseen, false}.before_draw(columns, draws);
    const double most =
        draws > 13 ? least : IndependentDraws{variant, unseen, true}.before_draw(columns, draws);
    EXPECT_GE(found, least - 1e-5);
    EXPECT_LE(found, most + 1e-5);
    gain += found - least;
    most_gain += most - least;
  }
  EXPECT_GT(gain, 0.6 * most_gain + 0.001);
}

}  // namespace
}  // namespace cardsmith::golf
