#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "text/characters.hpp"
#include "text/encoding.hpp"
#include "text/printable.hpp"

namespace cardsmith::text {

bool is_among(std::string_view word, std::string_view words) {
  for (std::size_t start = 0, end = 0; start < words.size(); start = end + 1) {
    end = std::min(words.find(' ', start), words.size());
    if (words.substr(start, end - start) == word) return true;
  }
  return false;
}

std::optional<int> number_in(std::string_view text) {
  int number = 0;
  const bool is_read =
      std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
  return is_read && is_digit(text[0]) ? std::optional(number) : std::nullopt;
}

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
