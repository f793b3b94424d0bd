// Bytes as characters. Only encoding.cpp converts them, and it leaves the work to iconv.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cardsmith::text {

inline constexpr char32_t kReplacement = 0xFFFD;

struct Decoded {
  char32_t character;
  std::size_t bytes;
  /// Whether more bytes might have made a whole UTF-8 character of it.
  bool cut_short = false;
};

/// The first character of some text, which must not be empty. A byte that is not valid UTF-8 is
/// read as Windows-1252, which is what older editors save.
Decoded first_character(std::string_view text);

/// All the characters, read in that way.
std::u32string characters_of(std::string_view text);

/// The characters must be valid.
std::string utf8_of(std::u32string_view characters);

inline void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) return text.push_back(static_cast<char>(character));
  text += utf8_of({&character, 1});
}

/// Appends the whole characters of `utf16` to `text` as UTF-8, and returns the bytes they took.
/// Half of a surrogate pair becomes kReplacement.
std::size_t append_utf16(std::string& text, std::string_view utf16, bool big_endian);

}  // namespace cardsmith::text
