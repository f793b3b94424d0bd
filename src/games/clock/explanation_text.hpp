// Clock Patience in a terminal.
#pragma once

#include "cardsmith/clock/trace.hpp"
#include "draw/screen.hpp"

namespace cardsmith::clock {

/// The clock face, the moves, the cards left face down, the loops and the draws.
void show_explanation(draw::Screen& screen, const Deck& deck, const Trace& trace);

/// Where each draw leads. The trace must have the best.
void show_draws(draw::Screen& screen, const Trace& trace);

/// The bottom cards that win or lose the game.
void show_reason(draw::Screen& screen, const Deck& deck, const Trace& trace);

}  // namespace cardsmith::clock
