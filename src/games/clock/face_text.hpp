// The piles round a clock face, in a terminal.
#pragma once

#include "cardsmith/clock/game.hpp"
#include "draw/screen.hpp"

namespace cardsmith::clock {

/// As dealt, with brackets round the cards that stay face down.
void show_face(draw::Screen& screen, const Deck& deck, const Trace& trace);

/// As a player sees them.
void show_face(draw::Screen& screen, const Game& game);

}  // namespace cardsmith::clock
