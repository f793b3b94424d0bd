// The short cut for a deal of Helani's game in the statement's own form.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "cardsmith/helani/rules.hpp"

namespace cardsmith::helani {

struct CleanDeal {
  Deal deal;
  std::size_t bytes;
  int lines;
};

/// Reads a valid deal from the front of `text` if it is five lines of plain values with one space
/// between them, and the first row cannot be a header. Anything else, and a deal near the end of
/// `text`, is left to the general reader.
std::optional<CleanDeal> read_clean_deal(std::string_view text);

}  // namespace cardsmith::helani
