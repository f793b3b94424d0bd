// Clock Patience in a terminal.
#pragma once

#include "cardsmith/clock/trace.hpp"
#include "draw/screen.hpp"

namespace cardsmith::clock {

/// The clock face, the moves, the cards left face down, the loops and the draws.
void show_explanation(draw::Screen& screen, const Deck& deck, const Trace& trace);

}  // namespace cardsmith::clock
