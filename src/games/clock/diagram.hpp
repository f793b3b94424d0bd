// Diagrams of Clock Patience, each a self-contained SVG file.
#pragma once

#include <string>

#include "cardsmith/clock/game.hpp"
#include "draw/svg.hpp"

namespace cardsmith::clock {

/// The piles as dealt round a clock face, each card with the move that exposed it, and the bottom
/// cards that decide the game. The trace must be this deck's.
std::string diagram(const Deck& deck, const Trace& trace, draw::Frame frame);

/// Where the cards lie now, and nothing of what is to come.
std::string diagram(const Game& game, draw::Frame frame);

}  // namespace cardsmith::clock
