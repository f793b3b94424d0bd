#include "games/clock/odds_chart.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "cardsmith/clock/odds.hpp"

namespace cardsmith::clock {
namespace {

using namespace draw;

using Simulated = std::optional<Simulation>;

std::string percent(double chance) { return fmt::format("{:.4f}%", 100 * chance); }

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
    screen.paragraph(fmt::format("Simulated: {} deck{} from seed {}.", simulation->decks,
                                 simulation->decks == 1 ? "" : "s", simulation->seed));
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
  const auto row = [&](std::string_view draw, std::optional<double> exact, text::Estimate seen) {
    screen.put(0, fmt::format("{:<20}{:>8}", draw, exact ? percent(*exact) : "-"));
    if (simulation) screen.put(0, columns_of(seen));
    end_with_bar(screen, bars, exact.value_or(seen.rate));
  };
  const Simulation found = simulation.value_or(Simulation());
  row("None (classic)", chance_to_win().to_double(), found.exposed[kCards]);
  row("The fullest pile", chance_to_win(Rules::relaxed).to_double(), found.fullest_pile_win);
  if (simulation) row("Knowing the deal", std::nullopt, found.best_draw_win);
}

}  // namespace

void show_odds(Screen& screen, Rules rules, const Simulated& simulation) {
  const bool classic = rules == Rules::classic;
  const Fraction win = chance_to_win(rules);
  screen.paragraph(fmt::format("Chance to win: {} ({})", win.to_string(), percent(win.to_double())),
                   Tone::bold);
  if (classic) return show_classic(screen, simulation);
  screen.paragraph(
      "That is for a player who cannot see the cards, and draws from the fullest pile.");
  show_relaxed(screen, simulation);
}

}  // namespace cardsmith::clock
