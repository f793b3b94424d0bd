// Bulk work on numbered deals.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "parallel/stream.hpp"

namespace cardsmith::parallel {

struct NumberRange {
  std::uint64_t first;
  std::uint64_t count;  ///< The last number must not pass 2^64 - 1.
};

/// Sends on what `append(out, number)` writes for each number. It is called from several threads.
void map_numbers(NumberRange range, int jobs,
                 const std::function<void(std::string&, std::uint64_t)>& append, const Sink& sink,
                 const OnProgress& on_progress);

/// Tests numbers from `first` up with `wanted`, from several threads. Calls `visit(number, wanted)`
/// on each in order, until it returns false or the numbers run out.
void search_numbers(std::uint64_t first, int jobs, const std::function<bool(std::uint64_t)>& wanted,
                    const std::function<bool(std::uint64_t, bool)>& visit);

}  // namespace cardsmith::parallel
