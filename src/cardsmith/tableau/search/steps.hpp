// The steps that are worth trying in one position.
#pragma once

#include <optional>
#include <vector>

#include "cardsmith/tableau/search/deal.hpp"

namespace cardsmith::tableau {

/// A needless card that can go home at no cost, if there is one.
std::optional<Step> forced_step(const Deal& deal, const State& state);

/// Makes every forced step, and tells `note` before each. Then it sorts the columns.
void settle(Deal& deal, State& state, const auto& note) {
  while (const std::optional<Step> step = forced_step(deal, state)) {
    note(*step);
    deal.make(state, *step);
  }
  deal.sort_columns(state);
}

/// Replaces `steps`. If the state can be won, it can be after one of them.
void list_steps(const Deal& deal, const State& state, std::vector<Step>& steps);

}  // namespace cardsmith::tableau
