// What every game's `deal` does with its numbers.
#pragma once

#include <functional>
#include <string>

#include "command/options.hpp"
#include "command/terminal.hpp"

namespace cardsmith::command {

/// Writes the deal with this number. It is called from several threads.
using AppendDeal = std::function<void(std::string& out, DealNumber number)>;

/// Prints the deals that --number and --count name.
void print_deals(const Arguments& arguments, const Numbers& numbers, const AppendDeal& append,
                 std::string_view between = "");

/// Prints the first --count deals that match, from --number up, and reports the number of each.
/// `matches` is called from several threads.
void print_matching(const Arguments& arguments, int threads,
                    const std::function<bool(DealNumber)>& matches, const AppendDeal& append,
                    std::string_view between = "");

}  // namespace cardsmith::command
