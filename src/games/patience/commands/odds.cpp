#include <fmt/format.h>

#include <cmath>

#include "cardsmith/patience/advice.hpp"
#include "command/figure.hpp"
#include "command/terminal.hpp"
#include "draw/chart.hpp"
#include "games/patience/bulk/census.hpp"
#include "games/patience/commands/commands.hpp"
#include "text/json_tree.hpp"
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

struct Sample {
  std::string title;
  std::uint64_t count;
  std::function<Game(std::uint64_t)> game_at;
};

Sample sample_of(const Arguments& arguments, const Rules& rules) {
  if (arguments.has(kNumber)) {
    if (arguments.has(kSeed) && !arguments.has(kFair))
      throw UsageError("--number excludes --seed, except with --fair");
    const auto [first, count] = number_range(arguments);
    return {count == 1 ? "Deal " + first.to_string()
                       : fmt::format("Deals {} to {}", first.to_string(),
                                     (first + (count - 1)).to_string()),
            count, [&rules, first = first](std::uint64_t i) { return Game(rules, first + i); }};
  }
  const std::uint64_t count =
      arguments.number(kSimulate, 1).value_or(arguments.has(kFair) ? 100 : 1000);
  const std::uint64_t seed = seed_or_any(arguments, kSeed);
  return {
      fmt::format("{} from seed {}", text::counted(count, "random deal"), seed), count,
      [&rules, seed](std::uint64_t i) { return Game(rules, random_deal(rules.shape(), seed, i)); }};
}

std::string conclusion(bool is_fair, double low, double high) {
  return fmt::format("The chance that {} is from {:.2f}% to {:.2f}%, with 95% confidence.",
                     is_fair ? "the advice wins a deal" : "a deal can be won",
                     std::floor(1e4 * low) / 100, std::ceil(1e4 * high) / 100);
}

draw::Svg chart_of(const Census& census, draw::Bar::Interval chance, std::string_view axis,
                   draw::Frame frame) {
  const auto share = [&](std::uint64_t count) {
    return text::estimate(count, census.deals()).rate;
  };
  std::vector<draw::Bar> bars{{"Won", share(census.won), chance, true},
                              {"Lost", share(census.lost)}};
  if (census.unknown > 0) bars.push_back({"Unknown", share(census.unknown)});
  return draw::chart(bars, axis, frame);
}

int run_odds(const Arguments& arguments, const Setup& setup) {
  check_figure_options(arguments);
  const Sample sample = sample_of(arguments, setup.rules());
  Progress progress("deals decided", sample.count);
  const bool is_fair = arguments.has(kFair);
  const std::uint64_t advice_seed =
      arguments.has(kNumber) ? arguments.number(kSeed, 0).value_or(1) : 1;
  const auto result_of = [&](std::uint64_t i) {
    Game game = sample.game_at(i);
    return is_fair ? Adviser(setup.rules(), setup.pool, advice_seed).play_to_end(game)
                   : setup.pool.decide(game).result;
  };
  const Census census =
      take_census(sample.count, result_of, setup.pool.threads(), std::ref(progress));
  // The unknown deals may all be lost, or all be won.
  const double low = text::estimate(census.won, census.deals()).low;
  const double high = text::estimate(census.won + census.unknown, census.deals()).high;
  const std::string played = sample.title + (is_fair ? ", played by advice that does not peek"
                                                     : ", played perfectly with every card known");
  const auto draw_figure = [&](const Figure& figure) {
    draw::Svg svg = chart_of(census, {low, high}, played, figure.frame);
    svg.caption(conclusion(is_fair, low, high));
    svg.caption(setup.variant.note, draw::kNote);
    return svg.finish();
  };
  if (deliver_figure(arguments, fmt::format("The odds of {}", setup.game.title), draw_figure))
    return kSuccess;
  if (arguments.has(kJson)) {
    text::Json counts{{"deals", census.deals()},   {"won", census.won}, {"lost", census.lost},
                      {"unknown", census.unknown}, {"low", low},        {"high", high}};
    if (is_fair) counts["fair"] = true;
    print(text::json_line(counts));
    return kSuccess;
  }
  const auto row = [&](std::string_view name, std::uint64_t count) {
    return fmt::format("  {:<8}{:>{}}  {:6.2f}%\n", name, count,
                       std::to_string(census.deals()).size(),
                       100 * text::estimate(count, census.deals()).rate);
  };
  print(fmt::format("{}:\n{}{}{}{}\n", played, row("won", census.won), row("lost", census.lost),
                    row("unknown", census.unknown), conclusion(is_fair, low, high)));
  return kSuccess;
}

}  // namespace

Verb odds_verb() {
  return {
      "odds",
      "Count the deals that can be won, with every card known or without",
      {kNumber, kCount.needing(kNumber), kSimulate, kSeed, kFair, kSvg, kNoCaption, kJson, kJobs},
      {"--number 1 --count 20", "--simulate 20 --seed 1"},
      run_odds};
}

}  // namespace cardsmith::patience
