// Cards, moves and labels may be typed in either case. Not installed.
#pragma once

#include <string>
#include <string_view>

namespace cardsmith {

inline std::string in_lower_case(std::string_view typed) {
  std::string text(typed);
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

}  // namespace cardsmith
