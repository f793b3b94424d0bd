#include "text/printable.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/encoding.hpp"

namespace cardsmith::text {

std::string printable(std::string_view bytes) {
  std::string shown;
  for (const char32_t character : characters_of(bytes)) {
    if (character >= '\t' && character <= '\r') {
      shown += ' ';
    } else if (is_control(character)) {
      append_utf8(shown, kReplacement);
    } else {
      append_utf8(shown, character);
    }
  }
  return shown;
}

std::string printable_lines(std::string_view bytes) {
  std::u32string shown = characters_of(bytes);
  std::replace_if(
      shown.begin(), shown.end(),
      [](char32_t c) { return is_control(c) && c != '\n' && c != '\t'; }, kReplacement);
  return utf8_of(shown);
}

}  // namespace cardsmith::text
