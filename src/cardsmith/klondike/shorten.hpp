// Makes a win at Klondike shorter.
#pragma once

#include "cardsmith/klondike/deal.hpp"
#include "cardsmith/patience/search/budget.hpp"

namespace cardsmith::klondike {

/// It counts draws and redeals as moves.
Steps shortened(const Deal& deal, const Steps& win, patience::Budget& budget);

}  // namespace cardsmith::klondike
