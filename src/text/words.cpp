#include "text/words.hpp"

#include <fmt/format.h>

#include "text/characters.hpp"
#include "text/encoding.hpp"
#include "text/printable.hpp"

namespace cardsmith::text {

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::vector<std::string> split_words(std::string_view typed) {
  std::vector<std::string> words(1);
  for (const char32_t character : characters_of(printable(typed))) {
    const Kind kind = kind_of(character);
    if (kind == Kind::letter || kind == Kind::hash) {
      append_utf8(words.back(), narrowed(character));
    } else if (kind != Kind::invisible && !words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

}  // namespace cardsmith::text
