// Refuses an argument. Not installed.
#pragma once

#include <stdexcept>

namespace cardsmith::patience {

template <class Error = std::invalid_argument>
void require(bool holds, const char* otherwise) {
  if (!holds) throw Error(otherwise);
}

}  // namespace cardsmith::patience
