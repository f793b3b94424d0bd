// What each character means to the readers.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace cardsmith::text {

enum class Kind : std::uint8_t {
  letter,     ///< Any part of a word.
  invisible,  ///< Passed over as if it were not there.
  blank,
  bracket,  ///< Of a list, or the bar between the cells of a table.
  tab,
  comma,
  semicolon,
  quote,
  hash,
  line_end,
  control,
};

/// Full-width forms, as East Asian keyboards type them, read as their ASCII twins.
constexpr char32_t narrowed(char32_t c) {
  return c >= 0xFF01 && c <= 0xFF5E ? c - 0xFF01 + U'!' : c;
}

constexpr bool is_control(char32_t c) {
  return c < U' ' || (c >= 0x7F && c < 0xA0) || c == 0xFFFE || c == 0xFFFF;
}

constexpr Kind classify(char32_t c) {
  const auto among = [c](std::u32string_view set) {
    return set.find(c) != std::u32string_view::npos;
  };
  if (among(U" \f\x1A\u00A0\u202F\u205F\u3000") || (c >= 0x2000 && c <= 0x200A)) return Kind::blank;
  if (among(U"\n\r\v\x85\u2028\u2029")) return Kind::line_end;
  if (c == U'\t') return Kind::tab;
  if (c == U',' || c == U'、') return Kind::comma;
  if (c == U';') return Kind::semicolon;
  if (among(U"[]{}|")) return Kind::bracket;
  if (c == U'#') return Kind::hash;
  if (among(U"\"“”„")) return Kind::quote;
  // Byte-order marks, zero-width and direction marks, and the selectors that make a suit an emoji.
  if (among(U"\uFEFF\u00AD\u2060\uFE0E\uFE0F") || (c >= 0x200B && c <= 0x200F) ||
      (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) {
    return Kind::invisible;
  }
  return is_control(c) ? Kind::control : Kind::letter;
}

/// The kind of a character as typed, full-width or not.
inline Kind kind_of(char32_t c) {
  static constexpr auto kAscii = [] {
    std::array<Kind, 0x80> kinds{};
    for (char32_t each = 0; each < kinds.size(); ++each) kinds[each] = classify(each);
    return kinds;
  }();
  return c < kAscii.size() ? kAscii[c] : classify(narrowed(c));
}

}  // namespace cardsmith::text
