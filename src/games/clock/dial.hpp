// The clock face of a diagram, and the arrows across it.
#pragma once

#include <vector>

#include "cardsmith/clock/trace.hpp"
#include "draw/svg.hpp"

namespace cardsmith::clock {

inline constexpr draw::Point kDialFigure{760, 765};

/// Where the middle of a pile goes.
draw::Point place_of(Rank pile);

/// Each link is an arrow from its pile to the pile of its card's rank.
void draw_dial(draw::Svg& svg, const std::vector<Move>& links);

}  // namespace cardsmith::clock
