// Bulk work on numbered deals.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "cardsmith/cards/numbered.hpp"
#include "parallel/stream.hpp"

namespace cardsmith::parallel {

struct NumberRange {
  DealNumber first;
  std::uint64_t count;  ///< They must not go past the last deal number.
};

/// Sends on what `append(out, number)` writes for each number. It is called from several threads.
void map_numbers(NumberRange range, int jobs,
                 const std::function<void(std::string&, DealNumber)>& append, const Sink& sink,
                 const OnProgress& on_progress);

/// Tests numbers with `wanted`, from several threads. Calls `visit(number, wanted)`
/// on each in order, until it returns false or the range ends.
void search_numbers(NumberRange range, int jobs, const std::function<bool(DealNumber)>& wanted,
                    const std::function<bool(DealNumber, bool)>& visit,
                    const OnProgress& on_progress);

}  // namespace cardsmith::parallel
