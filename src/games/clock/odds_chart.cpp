#include "games/clock/odds_chart.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "cardsmith/clock/odds.hpp"
#include "draw/chart.hpp"
#include "text/words.hpp"

namespace cardsmith::clock {
namespace {

using namespace draw;

using Simulated = std::optional<Simulation>;

std::string percent(double chance) { return fmt::format("{:.4f}%", 100 * chance); }

std::string describe(const Simulation& simulation) {
  return fmt::format(
      "Simulated: {} from seed {}{}.", text::counted(simulation.decks, "deck"), simulation.seed,
      simulation.skipped > 0 ? fmt::format(", after its first {}", simulation.skipped) : "");
}

std::string chance_to_win_text(Rules rules) {
  const Fraction win = chance_to_win(rules);
  return fmt::format("Chance to win: {} ({})", win.to_string(), percent(win.to_double()));
}

constexpr std::string_view kBlindDraw =
    "That is for a player who cannot see the cards, and draws from the fullest pile.";

/// A relaxed game's way of choosing the draw.
struct Way {
  std::string_view name;
  std::optional<double> exact;
  text::Estimate seen;
};

std::vector<Way> ways_to_draw(const Simulated& simulation) {
  const Simulation found = simulation.value_or(Simulation());
  std::vector<Way> ways{
      {"None (classic)", chance_to_win().to_double(), found.exposed[kCards]},
      {"The fullest pile", chance_to_win(Rules::relaxed).to_double(), found.fullest_pile_win}};
  if (simulation) ways.push_back({"Knowing the deal", std::nullopt, found.best_draw_win});
  return ways;
}

/// Fills a share of the line from `column` to its end, in eighths of a character.
void end_with_bar(Screen& screen, std::size_t column, double share) {
  constexpr std::array<std::string_view, 8> kParts{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = std::lround(share * 8 * static_cast<double>(kColumns - 1 - column));
  std::string bar;
  for (long whole = 0; whole < eighths / 8; ++whole) bar += "█";
  screen.put(column, bar.append(kParts[eighths % 8]), Tone::cyan);
  screen.end_line();
}

/// The columns for a simulation, which follow the exact figures.
constexpr std::string_view kSimulatedHeading = "  Simulated          95% interval";

std::string columns_of(const text::Estimate& seen) {
  return fmt::format("{:>11}{:>22}", percent(seen.rate),
                     fmt::format("{:.4f} to {:>7}", 100 * seen.low, percent(seen.high)));
}

/// Returns the column where the bars start.
std::size_t show_heading(Screen& screen, std::string heading, const Simulated& simulation) {
  if (simulation) {
    screen.paragraph(describe(*simulation));
    heading += kSimulatedHeading;
  }
  screen.end_line();
  screen.put(0, heading, Tone::bold);
  screen.end_line();
  return heading.size() + 2;
}

void show_classic(Screen& screen, const Simulated& simulation) {
  const std::size_t bars = show_heading(screen, "Exposed         Exact   Chance", simulation);
  const double likeliest = chance_to_win().to_double();
  for (int cards = 0; cards <= kCards; ++cards) {
    const Fraction chance = chance_to_expose(cards);
    if (chance.numerator == 0) continue;
    screen.put(
        0, fmt::format("{:>7}{:>14}{:>9}", cards, chance.to_string(), percent(chance.to_double())));
    if (simulation) screen.put(0, columns_of(simulation->exposed[cards]));
    end_with_bar(screen, bars, chance.to_double() / likeliest);
  }
}

void show_relaxed(Screen& screen, const Simulated& simulation) {
  const std::size_t bars = show_heading(screen, "Draw                  Chance", simulation);
  for (const auto& [name, exact, seen] : ways_to_draw(simulation)) {
    screen.put(0, fmt::format("{:<20}{:>8}", name, exact ? percent(*exact) : "-"));
    if (simulation) screen.put(0, columns_of(seen));
    end_with_bar(screen, bars, exact.value_or(seen.rate));
  }
}

std::vector<Bar> bars_of(Rules rules, const Simulated& simulation) {
  std::vector<Bar> bars;
  const auto add = [&](std::string label, double chance, text::Estimate seen, bool is_win) {
    bars.push_back({std::move(label), chance, {}, is_win});
    if (simulation) bars.back().interval = {seen.low, seen.high};
  };
  if (rules == Rules::relaxed) {
    for (const auto& [name, exact, seen] : ways_to_draw(simulation))
      add(std::string(name), exact.value_or(seen.rate), seen, true);
    return bars;
  }
  for (int cards = kSuits; cards <= kCards; ++cards) {
    add(std::to_string(cards), chance_to_expose(cards).to_double(),
        simulation ? simulation->exposed[cards] : text::Estimate(), cards == kCards);
  }
  return bars;
}

}  // namespace

void show_odds(Screen& screen, Rules rules, const Simulated& simulation) {
  screen.paragraph(chance_to_win_text(rules), Tone::bold);
  if (rules == Rules::classic) return show_classic(screen, simulation);
  screen.paragraph(kBlindDraw);
  show_relaxed(screen, simulation);
}

std::string odds_figure(Rules rules, const Simulated& simulation, Frame frame) {
  const bool classic = rules == Rules::classic;
  Svg svg = chart(bars_of(rules, simulation),
                  classic ? "Cards exposed" : "Wins, by the draw after the fourth king", frame);
  svg.caption(classic ? chance_to_win_text(rules)
                      : "Chance to win: " + percent(chance_to_win(rules).to_double()),
              kHeadline);
  if (!classic) svg.caption(kBlindDraw);
  if (simulation) svg.caption(describe(*simulation) + " Lines show its 95% intervals.", kNote);
  return svg.finish();
}

}  // namespace cardsmith::clock
