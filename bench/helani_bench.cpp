#include <algorithm>
#include <string>
#include <vector>

#include "games/helani/reader.hpp"
#include "helani_player.hpp"
#include "side_by_side.hpp"
#include "support/deals.hpp"
#include "support/oracles.hpp"
#include "support/shell.hpp"

namespace cardsmith::bench {
namespace {

using helani::Game;
using helani::Opponent;
using testing::Costs;

std::vector<Game> openings(int count, Costs kind, Opponent opponent) {
  Random random(1);
  std::vector<Game> games;
  while (std::ssize(games) < count)
    games.emplace_back(testing::random_deal(random, kind), helani::Rules{opponent});
  return games;
}

/// Cut down to 36 cards, so that the oracle can finish them.
std::vector<Game> middle_games(Costs kind, Opponent opponent) {
  Random random(1);
  std::vector<Game> games;
  while (games.size() < 100) games.push_back(testing::random_endgame(random, kind, {opponent}, 36));
  return games;
}

std::vector<Game> level_placings() {
  std::vector<Game> games;
  for (int placing = 1; placing < 21; ++placing)
    games.emplace_back(testing::level_deal(placing / 7, placing % 7));
  return games;
}

double solve_all(const std::vector<Game>& games) {
  helani::Solver solver;
  for (const Game& game : games) benchmark::DoNotOptimize(solver.solve(game));
  return static_cast<double>(solver.nodes()) / static_cast<double>(games.size());
}

void helani_vs_oracle(benchmark::State& state, const std::vector<Game>& games) {
  const auto count = static_cast<double>(games.size());
  side_by_side(
      state, count, [&] { state.counters["nodes"] = solve_all(games); },
      [&] {
        std::uint64_t nodes = 0;
        for (const Game& game : games)
          testing::plain_helani(game.deal(), game.rules(), game.path(), &nodes);
        state.counters["oracle_nodes"] = static_cast<double>(nodes) / count;
      });
}

void helani_beyond_the_oracle(benchmark::State& state, const std::vector<Game>& games) {
  while (state.KeepRunning()) state.counters["nodes"] = solve_all(games);
  state.SetItemsProcessed(state.iterations() * std::ssize(games));
}

/// The longest that the submission's player thinks in a whole game, and until it has any finish.
void helani_player(benchmark::State& state, bool hurried) {
  const std::string deals = testing::project_file("bench/hard-deals.txt");
  double longest_ms = 0;
  while (state.KeepRunning()) {
    helani::Reader reader(text::source_of(deals));
    double slowest = 0;
    while (const auto each = reader.next()) {
      const Effort effort = play_whole_game(each->deal, {.should_stop = [=] { return hurried; }});
      slowest = std::max(slowest, effort.milliseconds);
    }
    longest_ms += slowest;
  }
  state.counters["longest_game_ms"] = {longest_ms, benchmark::Counter::kAvgIterations};
}

BENCHMARK_CAPTURE(helani_vs_oracle, random, openings(2000, Costs::wide, Opponent::greedy));
BENCHMARK_CAPTURE(helani_vs_oracle, no_opponent, openings(200, Costs::wide, Opponent::none));
BENCHMARK_CAPTURE(helani_vs_oracle, level_middle, middle_games(Costs::zero, Opponent::greedy));
BENCHMARK_CAPTURE(helani_vs_oracle, perfect_middle, middle_games(Costs::wide, Opponent::perfect));
BENCHMARK_CAPTURE(helani_beyond_the_oracle, level, level_placings());
BENCHMARK_CAPTURE(helani_beyond_the_oracle, plateau,
                  openings(20, Costs::plateau, Opponent::greedy));
BENCHMARK_CAPTURE(helani_beyond_the_oracle, perfect, openings(20, Costs::wide, Opponent::perfect));
BENCHMARK_CAPTURE(helani_player, exact, false);
BENCHMARK_CAPTURE(helani_player, no_time, true);

}  // namespace
}  // namespace cardsmith::bench
