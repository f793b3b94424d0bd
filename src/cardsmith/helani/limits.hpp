// What a search may spend.
#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>

namespace cardsmith::helani {

struct Limits {
  /// The most memory for remembered proofs. Past the first 160 KB, it is taken only as a deal needs
  /// it, and then kept for later deals. It never changes an answer. More than the default saves
  /// little search, and loses as much in the processor's cache.
  std::size_t table_bytes = std::size_t{5} << 20;

  /// If set, asked about once a millisecond during a long search; true stops the search.
  std::function<bool()> should_stop = nullptr;
};

/// Thrown when `Limits::should_stop` stops a search. The proofs in its table are kept.
class SearchStopped : public std::runtime_error {
 public:
  SearchStopped() : std::runtime_error("the search was stopped") {}
};

}  // namespace cardsmith::helani
