// What tells a row of JSON from the others.
#pragma once

#include <optional>
#include <string_view>

#include "cardsmith/cards/numbered.hpp"

namespace cardsmith::text {

/// Each part that is there becomes a field at the end of the row.
struct DealName {
  /// The heading of a deal in a file.
  std::string_view label = {};
  std::optional<DealNumber> number = {};
};

}  // namespace cardsmith::text
