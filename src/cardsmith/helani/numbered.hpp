// Numbered deals.
#pragma once

#include <cstdint>

#include "cardsmith/helani/rules.hpp"

namespace cardsmith::helani {

struct DealOptions {
  int max_cost = 99;        ///< Costs run from 0 to this.
  bool allow_ties = false;  ///< Whether two cards may cost the same.
};

/// The deal that this number and these options name, on every platform and in every release.
/// Takes about a microsecond. Throws std::invalid_argument for deal 0, for a `max_cost` outside
/// 0 to kMaxCost, and for one below 51 without ties.
Deal numbered_deal(std::uint64_t number, DealOptions options = {});

}  // namespace cardsmith::helani
