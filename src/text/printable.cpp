#include "text/printable.hpp"

#include "text/characters.hpp"
#include "text/encoding.hpp"

namespace cardsmith::text {

std::string printable(std::string_view bytes) {
  std::string one_line(bytes);
  for (char& c : one_line) c = c >= '\t' && c <= '\r' ? ' ' : c;
  return printable_lines(one_line);
}

std::string printable_lines(std::string_view bytes) {
  std::string shown;
  for (const char32_t c : characters_of(bytes))
    append_utf8(shown, is_control(c) && c != '\n' && c != '\t' ? kReplacement : c);
  return shown;
}

}  // namespace cardsmith::text
