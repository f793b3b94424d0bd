// Reads a cost however a person or a spreadsheet wrote it.
#pragma once

#include <string>
#include <string_view>
#include <variant>

namespace cardsmith::helani {

/// The cost that "61", "61.0", "61,0", "1,000" or "1e+05" means, or else why there is none.
std::variant<int, std::string> parse_cost(std::string_view word);

}  // namespace cardsmith::helani
