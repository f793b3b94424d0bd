// Klondike: turn up the face-down cards and send all 52 home, with the help of a talon.
#pragma once

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::klondike {

/// Columns of 1 to 7, and a talon of 24 that is drawn so many cards at a time, with any number of
/// redeals. Cards may come back from home. Throws std::invalid_argument unless `draw` is 1 or 3.
const patience::Rules& rules(int draw = 3);

}  // namespace cardsmith::klondike
