// The words that the terminal and the diagram share.
#pragma once

#include <string>

#include "cardsmith/clock/play.hpp"

namespace cardsmith::clock {

/// "7 o'clock", or "the centre".
std::string pile_name(Rank pile);

/// "Lost: 44 of 52 cards exposed, the last KD."
std::string describe(const Result& result);

}  // namespace cardsmith::clock
