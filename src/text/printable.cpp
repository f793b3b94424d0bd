#include "text/printable.hpp"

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

}  // namespace cardsmith::text
