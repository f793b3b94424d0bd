#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "cardsmith/patience/solver.hpp"
#include "side_by_side.hpp"
#include "support/patiences.hpp"
#include "support/plain_patience.hpp"

namespace cardsmith::bench {
namespace {

using Method = patience::Solution (*)(const patience::Game&, const patience::Limits&);

/// Deals 1 to 1,000.
void whole_deals(benchmark::State& state, const patience::Rules* rules, Method method) {
  constexpr int kDeals = 1000;
  method(patience::Game(*rules, 1), {});  // the first deal also makes what all of them share
  std::chrono::duration<double, std::milli> total{};
  std::chrono::duration<double, std::milli> worst{};
  double positions = 0;
  while (state.KeepRunning()) {
    for (int number = 1; number <= kDeals; ++number) {
      const auto began = std::chrono::steady_clock::now();
      positions += static_cast<double>(method(patience::Game(*rules, number), {}).positions);
      const decltype(total) took = std::chrono::steady_clock::now() - began;
      total += took;
      worst = std::max(worst, took);
    }
  }
  state.counters["mean_ms"] = {total.count() / kDeals, benchmark::Counter::kAvgIterations};
  state.counters["worst_ms"] = worst.count();
  state.counters["positions"] = {positions / kDeals, benchmark::Counter::kAvgIterations};
}

/// The oracle cannot hold a whole deal, so this goes back along the best line as far as it can.
patience::Game middle_game(const patience::Rules& rules, int number) {
  constexpr std::size_t kMostPositions = 100'000;
  patience::Game game(rules, number);
  for (const patience::Move move : solve(game).moves) game.play(move);
  for (patience::Game earlier = game;
       earlier.undo() && testing::plain_best(earlier, kMostPositions);)
    game = earlier;
  return game;
}

void patience_vs_oracle(benchmark::State& state, const patience::Rules* rules) {
  std::vector<patience::Game> games;
  while (games.size() < 10)
    games.push_back(middle_game(*rules, static_cast<int>(games.size()) + 1));
  side_by_side(
      state, static_cast<double>(games.size()),
      [&] {
        for (const patience::Game& game : games) benchmark::DoNotOptimize(solve(game));
      },
      [&] {
        for (const patience::Game& game : games)
          benchmark::DoNotOptimize(testing::plain_best(game, SIZE_MAX));
      });
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const auto& [game, choice, option, rules] : testing::all_patiences()) {
    const std::string name = option.name.empty() ? game : game + '/' + option.choices()[choice];
    benchmark::RegisterBenchmark(("patience_solve/" + name).c_str(), whole_deals, rules,
                                 patience::solve);
    benchmark::RegisterBenchmark(("patience_decide/" + name).c_str(), whole_deals, rules,
                                 patience::decide);
    if (choice == 0)
      benchmark::RegisterBenchmark(("patience_vs_oracle/" + name).c_str(), patience_vs_oracle,
                                   rules);
  }
  return true;
}();

}  // namespace
}  // namespace cardsmith::bench
