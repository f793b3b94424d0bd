// Two searches of a whole range. The page's compiler has no std::ranges.
#pragma once

#include <algorithm>
#include <cstddef>

namespace cardsmith::text {

int count_of(const auto& range, auto holds) {
  return static_cast<int>(std::count_if(range.begin(), range.end(), holds));
}

/// Of the first that holds. If none does, it is the size of the range.
std::size_t index_of(const auto& range, auto holds) {
  return static_cast<std::size_t>(std::find_if(range.begin(), range.end(), holds) - range.begin());
}

}  // namespace cardsmith::text
