#include <fmt/format.h>

#include <random>

#include "batch/simulation.hpp"
#include "cardsmith/draw/odds_chart.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace cardsmith::cli {
namespace {

constexpr Option kSimulate{"--simulate", "N", "Also play N random decks, and compare"};
constexpr Option kSeed{"--seed", "S", "The simulation's seed (default: a new one, which is named)"};

std::uint64_t seed(const Arguments& arguments) {
  if (const auto given = arguments.number(kSeed, 0)) return *given;
  const std::uint64_t picked = std::random_device()();
  report(fmt::format("Seed {}", picked));
  return picked;
}

text::Simulation simulate(const batch::Experiment& experiment, int threads) {
  Progress progress("decks played", experiment.decks);
  const batch::Tally tally = batch::simulate(experiment, threads, std::ref(progress));
  const auto estimate = [&](std::uint64_t hits) {
    const batch::Interval interval = batch::confidence_interval(hits, experiment.decks);
    const double rate = static_cast<double>(hits) / static_cast<double>(experiment.decks);
    return text::Estimate{hits, rate, interval.low, interval.high};
  };
  text::Simulation found{.decks = experiment.decks,
                         .seed = experiment.seed,
                         .fullest_pile_win = estimate(tally.fullest_pile_wins),
                         .best_draw_win = estimate(tally.best_draw_wins)};
  for (int cards = 0; cards <= kCards; ++cards)
    found.exposed[cards] = estimate(tally.exposed[cards]);
  return found;
}

int clock_odds(const Arguments& arguments) {
  arguments.require_with(kSeed, kSimulate);
  const clock::Rules rules = clock_rules(arguments);
  const int threads = jobs(arguments);
  std::optional<text::Simulation> simulation;
  if (const auto decks = arguments.number(kSimulate, 1)) {
    simulation = simulate({*decks, seed(arguments), rules}, threads);
  }
  if (arguments.has(kJson)) {
    print(text::odds_json(rules, simulation));
  } else {
    draw::Screen screen(use_colour());
    draw::show_odds(screen, rules, simulation);
    print(screen.text());
  }
  return kSuccess;
}

}  // namespace

std::vector<Command> odds_commands() {
  return {
      {"clock",
       "odds",
       "Print the exact chance of each outcome",
       {kRules, kSimulate, kSeed, kJson, kJobs},
       {"cardsmith clock odds", "cardsmith clock odds --rules relaxed --simulate 100000 --seed 1"},
       clock_odds}};
}

}  // namespace cardsmith::cli
