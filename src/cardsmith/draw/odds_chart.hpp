// The odds of Clock Patience in a terminal.
#pragma once

#include <optional>

#include "cardsmith/draw/screen.hpp"
#include "cardsmith/text/odds_writer.hpp"

namespace cardsmith::draw {

/// Each outcome's exact chance with a bar, and what a simulation found, if there was one.
void show_odds(Screen& screen, clock::Rules rules,
               const std::optional<text::Simulation>& simulation);

}  // namespace cardsmith::draw
