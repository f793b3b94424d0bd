// What every game's `solve` does with its files.
#pragma once

#include <functional>

#include "command/options.hpp"
#include "parallel/stream.hpp"

namespace cardsmith::command {

inline constexpr Option kFiles =
    Option{"FILE...", "", "Files of deals (default, or -: standard input)"}.excluding(kNumber);

/// Calls `solve` on each file and prints what it sends, showing how much has been read.
void solve_files(const Arguments& arguments,
                 const std::function<void(text::Source, const parallel::Sink&)>& solve);

}  // namespace cardsmith::command
