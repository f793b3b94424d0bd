// The words that the terminal and the diagram share.
#pragma once

#include <string>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/game.hpp"

namespace cardsmith::clock {

/// "Lost: 44 of 52 cards exposed, the last KD."
std::string describe(const Result& result, Spelling spell = rank_first);

/// A sentence or two on whether the draw that gave this result was a mistake.
std::string judge_draw(const Deck& deck, const Result& result);

}  // namespace cardsmith::clock
