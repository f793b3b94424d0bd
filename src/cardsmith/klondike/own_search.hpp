// Which games Klondike's search can decide. Not installed.
#pragma once

#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::klondike {

/// Null unless it is sound for these rules.
tableau::Rules::Search own_search(const patience::Description& game);

}  // namespace cardsmith::klondike
