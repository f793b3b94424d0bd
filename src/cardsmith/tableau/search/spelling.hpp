// From the steps of the general search to the moves of the plain rules.
#pragma once

#include "cardsmith/patience/rules.hpp"
#include "cardsmith/tableau/search/deal.hpp"

namespace cardsmith::tableau {

/// Adds what the steps leave out: the forced steps, the draws and redeals, which copy of a card
/// moves, and where each column really stands. `position` is the deal's start.
patience::Moves spelt_out(const patience::Rules& rules, patience::Position position, Deal& deal,
                          const std::vector<Step>& steps);

}  // namespace cardsmith::tableau
