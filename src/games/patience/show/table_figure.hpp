// The table of a patience, as a figure.
#pragma once

#include <array>

#include "draw/svg.hpp"
#include "games/patience/show/sheet.hpp"

namespace cardsmith::patience {

/// A small number to draw on each card, by its index, or 0.
using CardNumbers = std::array<int, kCardIndexes>;

/// The caption is still to be added.
draw::Svg table_figure(const Layout& layout, View view, const CardNumbers& numbers,
                       draw::Frame frame);

}  // namespace cardsmith::patience
