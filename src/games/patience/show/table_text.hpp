// The table of a patience, in a terminal.
#pragma once

#include "draw/screen.hpp"
#include "games/patience/show/sheet.hpp"

namespace cardsmith::patience {

void show_table(draw::Screen& screen, const Layout& layout, View view);

}  // namespace cardsmith::patience
