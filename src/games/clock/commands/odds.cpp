#include "command/figure.hpp"
#include "command/terminal.hpp"
#include "games/clock/bulk/simulation.hpp"
#include "games/clock/commands/commands.hpp"
#include "games/clock/json.hpp"
#include "games/clock/odds_chart.hpp"

namespace cardsmith::clock {
namespace {

using namespace command;

constexpr Option kSimulate{"--simulate", "N", "Also play N random decks, and compare"};
constexpr Option kSeed{"--seed", "S",
                       "The simulation's seed (default: a new one, which is printed)"};

Simulation simulated(const Experiment& experiment, int threads) {
  Progress progress("decks played", experiment.decks);
  const Tally tally = simulate(experiment, threads, std::ref(progress));
  const auto estimate = [&](std::uint64_t hits) { return text::estimate(hits, experiment.decks); };
  Simulation found{.decks = experiment.decks,
                   .seed = experiment.seed,
                   .fullest_pile_win = estimate(tally.fullest_pile_wins),
                   .best_draw_win = estimate(tally.best_draw_wins)};
  for (int cards = 0; cards <= kCards; ++cards)
    found.exposed[cards] = estimate(tally.exposed[cards]);
  return found;
}

int run_odds(const Arguments& arguments) {
  const Rules rules = chosen_rules(arguments);
  const int threads = jobs(arguments);
  check_figure_options(arguments);
  std::optional<Simulation> simulation;
  if (const auto decks = arguments.number(kSimulate, 1)) {
    simulation = simulated({*decks, seed_or_any(arguments, kSeed), rules}, threads);
  }
  const auto chart = [&](const Figure& figure) {
    return odds_figure(rules, simulation, figure.frame);
  };
  if (deliver_figure(arguments, "The odds of Clock Patience", chart)) return kSuccess;
  if (arguments.has(kJson)) {
    print(text::json_line(odds_json(rules, simulation)));
  } else {
    show([&](draw::Screen& screen) { show_odds(screen, rules, simulation); });
  }
  return kSuccess;
}

}  // namespace

Command odds_command() {
  return {
      "odds",
      "Print the exact chance of each outcome",
      {kRules, kSimulate, kSeed.needing(kSimulate), kSvg, kNoCaption, kJson, kJobs},
      {"cardsmith clock odds", "cardsmith clock odds --rules relaxed --simulate 100000 --seed 1"},
      run_odds};
}

}  // namespace cardsmith::clock
