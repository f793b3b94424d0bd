// The search for any game that has a description.
#pragma once

#include "cardsmith/tableau/rules.hpp"
#include "cardsmith/tableau/search/tactics.hpp"

namespace cardsmith::tableau {

/// As `Rules::Search`, for any rules that build.
std::optional<patience::Moves> general_search(const patience::Rules& rules,
                                              const patience::Position& position, Wanted wanted,
                                              patience::Budget& budget, const Tactics& tactics);

}  // namespace cardsmith::tableau
