// The table of a patience, in a terminal.
#pragma once

#include "draw/screen.hpp"
#include "games/patience/show/sheet.hpp"

namespace cardsmith::patience {

/// A tight table has no blank line.
enum class Spacing : bool { loose, tight };

void show_table(draw::Screen& screen, const Layout& layout, View view,
                Spacing spacing = Spacing::loose);

}  // namespace cardsmith::patience
