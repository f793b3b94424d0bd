// Reads a deal number for a game that may not have them all.
#pragma once

#include <cstdint>
#include <string_view>

#include "cardsmith/cards/numbered.hpp"

namespace cardsmith::text {

enum class Numbering : std::uint8_t {
  pysol,   ///< Every DealNumber.
  own_64,  ///< The game deals in a way of its own, from 1 to 2^64 - 1.
};

/// Throws std::invalid_argument, saying which numbers there are.
DealNumber deal_number(std::string_view word, Numbering numbering);

/// The highest number of its kind that the game has.
inline DealNumber last_like(DealNumber number, Numbering numbering) {
  return numbering == Numbering::pysol ? number.last() : UINT64_MAX;
}

}  // namespace cardsmith::text
