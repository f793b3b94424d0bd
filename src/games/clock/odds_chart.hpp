// The odds of Clock Patience in a terminal and as a figure.
#pragma once

#include <optional>

#include "cardsmith/clock/play.hpp"
#include "draw/screen.hpp"
#include "draw/svg.hpp"
#include "games/clock/simulated.hpp"

namespace cardsmith::clock {

/// Each outcome's exact chance with a bar, and what a simulation found, if there was one.
void show_odds(draw::Screen& screen, Rules rules, const std::optional<Simulation>& simulation);

/// The same as an SVG file.
std::string odds_figure(Rules rules, const std::optional<Simulation>& simulation,
                        draw::Frame frame);

}  // namespace cardsmith::clock
