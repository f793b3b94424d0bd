// A diagram of Clock Patience.
#pragma once

#include <string>
#include <string_view>

#include "cardsmith/clock/trace.hpp"

namespace cardsmith::clock {

/// The piles as dealt round a clock face, each card with the move that exposed it, and the loops
/// of bottom cards, as a self-contained SVG file. The trace must be this deck's. The title may be
/// any bytes; if it is empty, the game's name is used.
std::string diagram(const Deck& deck, const Trace& trace, std::string_view title);

}  // namespace cardsmith::clock
