// Clock Patience in a terminal.
#pragma once

#include "cardsmith/clock/trace.hpp"
#include "cardsmith/draw/screen.hpp"

namespace cardsmith::draw {

/// The clock face, the moves, the cards left face down, the loops and the draws.
void show_explanation(Screen& screen, const clock::Deck& deck, const clock::Trace& trace);

}  // namespace cardsmith::draw
