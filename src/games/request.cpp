#include "games/request.hpp"

#include <charconv>

#include "text/error.hpp"

namespace cardsmith::games {

std::uint64_t deal_number(std::string_view digits) {
  std::uint64_t number = 0;
  const char* const end = digits.data() + digits.size();
  const auto read = std::from_chars(digits.data(), end, number);
  if (read.ec != std::errc() || read.ptr != end || number == 0) {
    throw std::invalid_argument(text::in_quotes(digits) + " is not a deal number from 1 to " +
                                std::to_string(UINT64_MAX));
  }
  return number;
}

}  // namespace cardsmith::games
