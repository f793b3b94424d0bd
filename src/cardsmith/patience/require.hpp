// Refuses an argument. Not installed.
#pragma once

#include <stdexcept>

namespace cardsmith::patience {

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

}  // namespace cardsmith::patience
