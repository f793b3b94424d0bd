#include <fmt/format.h>

#include "cardsmith/patience/advice.hpp"
#include "command/figure.hpp"
#include "command/resumable.hpp"
#include "command/status_line.hpp"
#include "games/patience/bulk/census_report.hpp"
#include "games/patience/commands/commands.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr command::Option kSimulate =
    command::Option{"--simulate", "K", "Take K random deals (the default is 1000 of these)"}
        .excluding(kNumber);
constexpr command::Option kSeed{"--seed", "S",
                                "The seed for random deals (default: a new one, which is printed)"};
constexpr command::Option kFair{
    "--fair", "", "Count the deals that advise wins without peeking (default: 100 deals)"};

/// Numbered deals, or else random ones.
struct Sample {
  explicit Sample(const Arguments& arguments) {
    if (arguments.has(kNumber)) {
      if (arguments.has(kSeed) && !arguments.has(kFair))
        throw UsageError("--number excludes --seed, except with --fair");
      const parallel::NumberRange range = number_range(arguments);
      first = range.first;
      count = range.count;
      if (arguments.has(kFair)) seed = arguments.number(kSeed, 0).value_or(1);
    } else {
      count = arguments.number(kSimulate, 1).value_or(arguments.has(kFair) ? 100 : 1000);
      skipped = arguments.number(kSkip, 0, Arguments::kNoLimit - count).value_or(0);
      seed = seed_or_any(arguments, kSeed);
    }
  }

  Game game_at(const Rules& rules, std::uint64_t i) const {
    return first ? Game(rules, *first + i)
                 : Game(rules, random_deal(rules.shape(), *seed, skipped + i));
  }

  std::string name_of_first(std::uint64_t deals) const {
    if (!first) {
      return fmt::format("{} from seed {}{}", text::counted(deals, "random deal"), *seed,
                         skipped > 0 ? fmt::format(", after its first {}", skipped) : "");
    }
    if (deals <= 1) return deals == 0 ? "No deals" : "Deal " + first->to_string();
    return fmt::format("Deals {} to {}", first->to_string(), (*first + (deals - 1)).to_string());
  }

  /// What names the deals after so many.
  Changes rest_after(std::uint64_t done) const {
    const std::string left = std::to_string(count - done);
    if (first) return {{kNumber, (*first + done).to_string()}, {kCount, left}};
    return {
        {kSimulate, left}, {kSeed, std::to_string(*seed)}, {kSkip, std::to_string(skipped + done)}};
  }

  std::optional<DealNumber> first;
  std::uint64_t count = 0;
  /// Of the random deals. With numbered deals it is the advice's, if there is any.
  std::optional<std::uint64_t> seed;
  std::uint64_t skipped = 0;
};

/// Only a chart needs the cards left.
Outcome outcome_of(Game game, const Arguments& arguments, const Setup& setup,
                   const Sample& sample) {
  if (arguments.has(kFair)) {
    const Result result =
        Adviser(setup.rules(), setup.pool, sample.first ? *sample.seed : 1).play_to_end(game);
    return {result, arguments.has(kSvg) ? std::optional(game.cards_left()) : std::nullopt};
  }
  const Result result = setup.pool.decide(game).result;
  if (result != Result::lost || !arguments.has(kSvg)) return {result};
  return {result, setup.pool.fewest_left(game).left};
}

/// `next` is the command that goes on, if the run was cut short. Each field that is not a count is
/// a string, an object or null, so that a script which adds up whole rows does not fail.
std::string counts_text(const CensusReport& report, const Arguments& arguments, const Setup& setup,
                        const Sample& sample, const std::string& next = "") {
  if (!arguments.has(kJson)) return report.table();
  text::Json row = report.json();
  row["game"] = is_rules_file(setup.game.name) ? setup.game.title : setup.game.name;
  row["rules"] = text::Json::object();
  for (const RuleOption& each : setup.game.options) {
    const std::optional<std::string> given = arguments.text(each.option());
    row["rules"][each.field()] = each.values.value_of(given ? each.setting_of(*given) : each.usual);
  }
  row["seed"] = sample.seed ? text::Json(std::to_string(*sample.seed)) : text::Json();
  if (sample.skipped > 0) row["skip"] = std::to_string(sample.skipped);
  if (!next.empty()) row["next"] = next;
  return text::json_line(row, {.number = sample.first});
}

int run_odds(const Arguments& arguments, const Setup& setup) {
  check_figure_options(arguments);
  const Sample sample(arguments);
  const auto report_of = [&](const Census& census) {
    return CensusReport{census, sample.name_of_first(census.deals()), arguments.has(kFair)};
  };
  const Progress progress("deals decided", sample.count);
  const Resumable run(arguments);
  const auto so_far = [&](const Census& census) {
    progress(census.deals());
    if (!Resumable::is_interrupted() || census.deals() == sample.count) return;
    run.end(sample.rest_after(census.deals()), [&](const std::string& next) {
      return counts_text(report_of(census), arguments, setup, sample, next);
    });
  };
  const auto outcome_at = [&](std::uint64_t i) {
    return outcome_of(sample.game_at(setup.rules(), i), arguments, setup, sample);
  };
  const Census census = take_census(sample.count, outcome_at, setup.pool.threads(), so_far);
  const auto draw_figure = [&](const Figure& figure) {
    draw::Svg svg = report_of(census).chart(figure.frame);
    svg.caption(setup.variant.note, draw::kNote);
    return svg.finish();
  };
  deliver_counts(arguments, "The odds of " + setup.game.title, draw_figure,
                 counts_text(report_of(census), arguments, setup, sample));
  return kSuccess;
}

}  // namespace

Verb odds_verb() {
  return {"odds",
          "Count the deals that can be won, with every card known or without",
          {kNumber, kCount.needing(kNumber), kSimulate, kSeed,
           kSkip.needing(kSeed).excluding(kNumber), kFair, kSvg, kNoCaption, kJson, kJobs},
          {"--number 1 --count 20", "--simulate 20 --seed 1"},
          run_odds};
}

}  // namespace cardsmith::patience
