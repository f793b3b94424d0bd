// The piles round a clock face, in a terminal.
#pragma once

#include "draw/screen.hpp"
#include "games/clock/game.hpp"

namespace cardsmith::clock {

/// As dealt, with brackets round the cards that stay face down.
void show_face(draw::Screen& screen, const Deck& deck, const Trace& trace);

/// As a player sees them.
void show_face(draw::Screen& screen, const Game& game);

}  // namespace cardsmith::clock
