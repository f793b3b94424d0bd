// What a search may spend.
#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>

namespace cardsmith::helani {

struct Limits {
  /// The most memory for remembered positions. It is taken only as a deal needs it, and then
  /// kept for later deals. Less makes hard deals slower and never changes an answer.
  std::size_t table_bytes = std::size_t{96} << 20;

  /// If set, asked about once a millisecond during a long search; true stops the search.
  std::function<bool()> should_stop = nullptr;
};

/// Thrown when `Limits::should_stop` stops a search. The work done so far is kept.
class SearchStopped : public std::runtime_error {
 public:
  SearchStopped() : std::runtime_error("the search was stopped") {}
};

}  // namespace cardsmith::helani
