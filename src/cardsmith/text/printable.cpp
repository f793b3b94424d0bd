#include "cardsmith/text/printable.hpp"

#include "cardsmith/text/characters.hpp"
#include "cardsmith/text/unicode.hpp"

namespace cardsmith::text {

std::string printable(std::string_view bytes) {
  std::string shown;
  while (!bytes.empty()) {
    const auto [character, length] = decode_utf8(bytes);
    bytes.remove_prefix(length);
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

}  // namespace cardsmith::text
