#include "wasm/span.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/encoding.hpp"

namespace cardsmith::wasm {

Span span_at(std::string_view pasted, text::Place place) {
  using text::Kind;
  const std::u32string all = text::characters_of(pasted);
  const auto ends_line = [](char32_t c) { return text::kind_of(c) == Kind::line_end; };
  const auto is_invisible = [](char32_t c) { return text::kind_of(c) == Kind::invisible; };
  const auto is_in_word = [&](char32_t c) {
    return text::kind_of(c) == Kind::letter || is_invisible(c);
  };

  auto line_start = all.begin();
  auto line_end = std::find_if(line_start, all.end(), ends_line);
  for (; place.line > 1 && line_end != all.end(); --place.line) {
    line_start = line_end + 1;
    line_end = std::find_if(line_start, all.end(), ends_line);
  }
  const auto start = std::find_if(
      line_start, line_end, [&](char32_t c) { return !is_invisible(c) && --place.column == 0; });
  const auto end = start == line_end ? start : std::find_if_not(start + 1, line_end, is_in_word);

  const auto offset = [&](auto at) -> std::size_t {
    return at - all.begin() + std::count_if(all.begin(), at, [](char32_t c) { return c > 0xFFFF; });
  };
  return {offset(line_start), offset(start), offset(end), offset(line_end)};
}

}  // namespace cardsmith::wasm
