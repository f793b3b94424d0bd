// Which games FreeCell's search can decide. Not installed.
#pragma once

#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::freecell {

/// Null unless it is sound for these rules.
tableau::Rules::Search own_search(const patience::Description& game);

}  // namespace cardsmith::freecell
