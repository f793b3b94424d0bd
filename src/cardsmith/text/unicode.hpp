// The little of UTF-8 and UTF-16 that reading a stream needs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cardsmith::text {

inline constexpr char32_t kReplacement = 0xFFFD;

constexpr bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

/// How many bytes a UTF-8 character that starts with this one claims to have.
constexpr std::size_t utf8_length(char first) {
  const auto byte = static_cast<unsigned char>(first);
  if (byte < 0xC2 || byte > 0xF4) return 1;
  if (byte < 0xE0) return 2;
  return byte < 0xF0 ? 3 : 4;
}

struct Decoded {
  char32_t character;
  std::size_t bytes;
};

/// The first character of some text, which must not be empty. A byte that is not valid UTF-8 is
/// read as Windows-1252, which is what older editors save.
Decoded decode_utf8(std::string_view text);

void append_beyond_ascii(std::string& text, char32_t character);

inline void append_utf8(std::string& text, char32_t character) {
  if (character >= 0x80) return append_beyond_ascii(text, character);
  text.push_back(static_cast<char>(character));
}

/// Appends the whole characters of `utf16` to `text` as UTF-8, and returns the bytes they took.
std::size_t append_utf16(std::string& text, std::string_view utf16, bool big_endian);

}  // namespace cardsmith::text
