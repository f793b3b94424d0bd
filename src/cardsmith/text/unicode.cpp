#include "cardsmith/text/unicode.hpp"

#include <array>

namespace cardsmith::text {
namespace {

constexpr bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xE000; }

char32_t windows_1252(unsigned char byte) {
  constexpr std::u32string_view kFrom0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte;
}

}  // namespace

Decoded decode_utf8(std::string_view text) {
  constexpr std::array<char32_t, 5> kLeastByLength{0, 0, 0x80, 0x800, 0x10000};
  const auto first = static_cast<unsigned char>(text[0]);
  const Decoded single{windows_1252(first), 1};
  const std::size_t length = utf8_length(text[0]);
  if (length == 1 || length > text.size()) return single;
  char32_t character = first & (0x7F >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if (!is_continuation(byte)) return single;
    character = character << 6 | (byte & 0x3F);
  }
  if (character < kLeastByLength[length] || character > 0x10FFFF || is_surrogate(character)) {
    return single;
  }
  return {character, length};
}

void append_beyond_ascii(std::string& text, char32_t character) {
  int trailing = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xFF80 >> trailing | character >> 6 * trailing);
  while (trailing-- > 0) text += static_cast<char>(0x80 | (character >> 6 * trailing & 0x3F));
}

std::size_t append_utf16(std::string& text, std::string_view utf16, bool big_endian) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(utf16[at]);
    const auto second = static_cast<unsigned char>(utf16[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::size_t at = 0;
  for (; at + 2 <= utf16.size(); at += 2) {
    char32_t character = unit_at(at);
    if (is_surrogate(character) && character < 0xDC00) {
      if (at + 4 > utf16.size()) break;
      if (const char32_t low = unit_at(at + 2); is_surrogate(low) && low >= 0xDC00) {
        character = 0x10000 + ((character - 0xD800) << 10 | (low - 0xDC00));
        at += 2;
      }
    }
    append_utf8(text, is_surrogate(character) ? kReplacement : character);
  }
  return at;
}

}  // namespace cardsmith::text
