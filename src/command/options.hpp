// The options that several commands share, and what they mean.
#pragma once

#include "command/command.hpp"
#include "parallel/numbers.hpp"

namespace cardsmith::command {

inline constexpr Option kJson{"--json", "", "Print one JSON object per line"};
inline constexpr Option kJobs{"--jobs", "N", "Threads to use (default: all cores)"};
inline constexpr Option kNumber{"--number", "N", "Take the deal with this number"};
inline constexpr Option kCount{"--count", "K", "Take K numbered deals, from --number up"};

int jobs(const Arguments& arguments);

/// --number and --count. With no --number it chooses one, and reports which.
parallel::NumberRange number_range(const Arguments& arguments,
                                   std::string_view called = "Deal number");

/// The seed that was given. With none it chooses one, and reports which.
std::uint64_t seed_or_any(const Arguments& arguments, const Option& seed);

}  // namespace cardsmith::command
