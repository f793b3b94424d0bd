// The little English that the readers know.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "cardsmith/cards/card.hpp"

namespace cardsmith::text {

inline constexpr std::array<std::string_view, kSuits> kSuitNames{"diamonds", "clubs", "hearts",
                                                                 "spades"};

constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char32_t c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char32_t c) { return c >= 'A' && c <= 'Z'; }

inline std::string lowered(std::string text) {
  for (char& c : text) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

}  // namespace cardsmith::text
