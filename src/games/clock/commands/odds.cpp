#include "command/figure.hpp"
#include "command/resumable.hpp"
#include "command/status_line.hpp"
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

Simulation findings_of(const Experiment& experiment, const Tally& tally) {
  const auto estimate = [&](std::uint64_t hits) { return text::estimate(hits, tally.decks()); };
  Simulation found{.decks = tally.decks(),
                   .seed = experiment.seed,
                   .skipped = experiment.skipped,
                   .fullest_pile_win = estimate(tally.fullest_pile_wins),
                   .best_draw_win = estimate(tally.best_draw_wins)};
  for (int cards = 0; cards <= kCards; ++cards)
    found.exposed[cards] = estimate(tally.exposed[cards]);
  return found;
}

/// `next` is the command that goes on, if the run was cut short.
std::string odds_text(const Arguments& arguments, const std::optional<Simulation>& simulation,
                      const std::string& next = "") {
  if (arguments.has(kJson)) {
    text::Json object = odds_json(chosen_rules(arguments), simulation);
    if (!next.empty()) object["next"] = next;
    return text::json_line(object);
  }
  draw::Screen screen(use_colour());
  show_odds(screen, chosen_rules(arguments), simulation);
  return screen.text();
}

Simulation simulated(const Resumable& run, const Arguments& arguments, const Experiment& experiment,
                     int threads) {
  const Progress progress("decks played", experiment.decks);
  const auto so_far = [&](const Tally& tally) {
    const std::uint64_t done = tally.decks();
    progress(done);
    if (!Resumable::is_interrupted() || done == experiment.decks) return;
    run.end({{kSimulate, std::to_string(experiment.decks - done)},
             {kSeed, std::to_string(experiment.seed)},
             {kSkip, std::to_string(experiment.skipped + done)}},
            [&](const std::string& next) {
              return odds_text(arguments, findings_of(experiment, tally), next);
            });
  };
  return findings_of(experiment, simulate(experiment, threads, so_far));
}

int run_odds(const Arguments& arguments) {
  const Rules rules = chosen_rules(arguments);
  const int threads = jobs(arguments);
  check_figure_options(arguments);
  const Resumable run(arguments);
  std::optional<Simulation> simulation;
  if (const auto decks = arguments.number(kSimulate, 1)) {
    const std::uint64_t skipped =
        arguments.number(kSkip, 0, Arguments::kNoLimit - *decks).value_or(0);
    simulation =
        simulated(run, arguments, {*decks, seed_or_any(arguments, kSeed), rules, skipped}, threads);
  }
  const auto chart = [&](const Figure& figure) {
    return odds_figure(rules, simulation, figure.frame);
  };
  deliver_counts(arguments, "The odds of Clock Patience", chart, odds_text(arguments, simulation));
  return kSuccess;
}

}  // namespace

Command odds_command() {
  return {
      "odds",
      "Print the exact chance of each outcome",
      {kRules, kSimulate, kSeed.needing(kSimulate), kSkip.needing(kSeed), kSvg, kNoCaption, kJson,
       kJobs},
      {"cardsmith clock odds", "cardsmith clock odds --rules relaxed --simulate 100000 --seed 1"},
      run_odds};
}

}  // namespace cardsmith::clock
