// Words as people type them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/cards/card.hpp"

namespace cardsmith::text {

inline constexpr std::array<std::string_view, kSuits> kSuitNames{"diamonds", "clubs", "hearts",
                                                                 "spades"};

constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char32_t c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char32_t c) { return c >= 'A' && c <= 'Z'; }

/// Whether it is one of these words, which have a space between them.
bool is_among(std::string_view word, std::string_view words);

/// The number that it starts with, if that fits.
std::optional<int> number_in(std::string_view text);

/// "1 move", "2 moves".
std::string counted(std::uint64_t count, std::string_view noun);

/// The words, split as in a file of deals and made printable. A `#` starts no comment.
std::vector<std::string> split_words(std::string_view typed);

}  // namespace cardsmith::text
