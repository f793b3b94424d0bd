// Writes numbers that are too wide for std::to_string. Not installed.
#pragma once

#include <cstdint>
#include <string>

namespace cardsmith {

__extension__ inline std::string decimal(unsigned __int128 value) {
  if (value <= UINT64_MAX) return std::to_string(static_cast<std::uint64_t>(value));
  return decimal(value / 10) + static_cast<char>('0' + value % 10);
}

}  // namespace cardsmith
