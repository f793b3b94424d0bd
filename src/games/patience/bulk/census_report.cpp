#include "games/patience/bulk/census_report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "draw/chart.hpp"

namespace cardsmith::patience {
namespace {

using draw::Bar;

/// The unknown deals may all be lost, or all be won.
Bar::Interval chance_to_win(const Census& census) {
  return {text::estimate(census.won, census.deals()).low,
          text::estimate(census.won + census.unknown, census.deals()).high};
}

std::string heading_of(const CensusReport& report) {
  return report.deals + (report.is_fair ? ", played by advice that does not peek"
                                        : ", played perfectly with every card known");
}

std::string conclusion_of(const CensusReport& report) {
  const auto [low, high] = chance_to_win(report.census);
  return fmt::format("The chance that {} is from {:.2f}% to {:.2f}%, with 95% confidence.",
                     report.is_fair ? "the advice wins a deal" : "a deal can be won",
                     std::floor(1e4 * low) / 100, std::ceil(1e4 * high) / 100);
}

std::vector<Bar> bars_of(const Census& census) {
  constexpr int kMostRanges = 8;
  const auto share = [&](std::uint64_t count) {
    return text::estimate(count, census.deals()).rate;
  };
  std::vector<Bar> bars{{"Won", share(census.won), chance_to_win(census), true}};
  const int most = census.by_left.empty() ? 0 : census.by_left.rbegin()->first;
  const int width = (most + kMostRanges - 1) / kMostRanges;
  std::uint64_t uncounted = census.lost;
  for (int low = 1; low <= most; low += width) {
    const int high = std::min(low + width - 1, most);
    std::uint64_t deals = 0;
    for (const auto& [left, count] : census.by_left)
      deals += left >= low && left <= high ? count : 0;
    bars.push_back(
        {low == high ? std::to_string(low) : fmt::format("{}\u2013{}", low, high), share(deals)});
    uncounted -= deals;
  }
  if (uncounted > 0 || most == 0)
    bars.push_back({most == 0 ? "Lost" : "No count", share(uncounted)});
  if (census.unknown > 0) bars.push_back({"Unknown", share(census.unknown)});
  return bars;
}

}  // namespace

std::string CensusReport::table() const {
  const auto row = [&](std::string_view name, std::uint64_t count) {
    return fmt::format("  {:<8}{:>{}}  {:6.2f}%\n", name, count,
                       std::to_string(census.deals()).size(),
                       100 * text::estimate(count, census.deals()).rate);
  };
  return fmt::format("{}:\n{}{}{}{}\n", heading_of(*this), row("won", census.won),
                     row("lost", census.lost), row("unknown", census.unknown),
                     conclusion_of(*this));
}

text::Json CensusReport::json() const {
  const auto [low, high] = chance_to_win(census);
  text::Json counts{{"deals", census.deals()},   {"won", census.won}, {"lost", census.lost},
                    {"unknown", census.unknown}, {"low", low},        {"high", high}};
  if (is_fair) counts["fair"] = true;
  for (const auto& [left, count] : census.by_left) counts["by_left"][std::to_string(left)] = count;
  return counts;
}

draw::Svg CensusReport::chart(draw::Frame frame) const {
  draw::Svg svg = draw::chart(bars_of(census), "Cards left at the end", frame);
  svg.caption(heading_of(*this) + ". " + conclusion_of(*this));
  return svg;
}

}  // namespace cardsmith::patience
