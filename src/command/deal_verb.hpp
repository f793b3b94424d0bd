// What every game's `deal` does with its numbers.
#pragma once

#include <functional>
#include <string>

#include "command/options.hpp"
#include "command/terminal.hpp"

namespace cardsmith::command {

/// Writes the deal with this number. It is called from several threads.
using AppendDeal = std::function<void(std::string& out, DealNumber number)>;

inline void print_deals(const Arguments& arguments, const Numbers& numbers,
                        const AppendDeal& append) {
  const int threads = jobs(arguments);
  const parallel::NumberRange range = number_range(arguments, numbers);
  Progress progress("deals written", range.count);
  parallel::map_numbers(range, threads, append, print, std::ref(progress));
}

}  // namespace cardsmith::command
