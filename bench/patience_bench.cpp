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

/// The oracle needs seconds for a whole deal, so this takes only the first few.
void patience_vs_oracle(benchmark::State& state, const patience::Rules* rules) {
  constexpr int kDeals = 3;
  const auto each_deal = [&](auto work) {
    return [=] {
      for (int number = 1; number <= kDeals; ++number)
        benchmark::DoNotOptimize(work(patience::Game(*rules, number)));
    };
  };
  side_by_side(state, kDeals, each_deal([](const auto& game) { return solve(game); }),
               each_deal([](const auto& game) { return testing::plain_best(game, SIZE_MAX); }));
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
