#include "draw/wrap.hpp"

#include "text/encoding.hpp"

namespace cardsmith::draw {

std::vector<std::string> wrap(std::string_view words, double width, double (*measure)(char32_t)) {
  std::vector<std::string> lines;
  while (words.ends_with(' ')) words.remove_suffix(1);
  while (!words.empty()) {
    std::size_t fits = 0;
    for (double used = 0; fits < words.size();) {
      const text::Decoded next = text::first_character(words.substr(fits));
      used += measure(next.character);
      if (used > width && fits > 0) break;
      fits += next.bytes;
    }
    const std::size_t space = words.rfind(' ', fits);
    if (fits < words.size() && space != std::string_view::npos && space > 0) fits = space;
    lines.emplace_back(words.substr(0, fits));
    words.remove_prefix(fits);
    while (words.starts_with(' ')) words.remove_prefix(1);
  }
  return lines;
}

}  // namespace cardsmith::draw
