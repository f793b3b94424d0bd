// A shorter win than the one that the general search found.
#pragma once

#include <vector>

#include "cardsmith/tableau/search/deal.hpp"

namespace cardsmith::tableau {

/// It is never longer than `known`, once both are spelt out. `position` is the deal's start.
std::vector<Step> shorter_win(Deal& deal, const patience::Position& position,
                              const std::vector<Step>& known, patience::Budget& budget);

}  // namespace cardsmith::tableau
