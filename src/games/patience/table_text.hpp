// The table of a patience, in a terminal.
#pragma once

#include <cstdint>

#include "draw/screen.hpp"
#include "games/patience/layout.hpp"

namespace cardsmith::patience {

/// Whether hidden cards are named, or are shown as a player sees them.
enum class View : std::uint8_t { all_cards, players };

void show_table(draw::Screen& screen, const Layout& layout, View view);

}  // namespace cardsmith::patience
