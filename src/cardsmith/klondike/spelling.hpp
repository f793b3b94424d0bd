// From the steps of Klondike's searches to the moves of the plain rules.
#pragma once

#include <span>

#include "cardsmith/klondike/deal.hpp"
#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::klondike {

/// Adds the moves that the search leaves out: draws, redeals, and moving a run to the twin of a
/// card that is to go home.
patience::Moves spelt_out(const tableau::Rules& rules, patience::Position position,
                          std::span<const Step> steps);

}  // namespace cardsmith::klondike
