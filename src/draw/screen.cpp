#include "draw/screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "draw/wrap.hpp"
#include "text/printable.hpp"

namespace cardsmith::draw {

void Screen::put(std::size_t column, std::string_view words, Tone tone) {
  if (words.empty()) return;
  column = std::max(column, column_);
  text_.append(column - column_, ' ');
  column_ = column + words.size();
  if (colour_ && tone != Tone::plain) {
    text_ += fmt::format("\x1B[{}m{}\x1B[0m", static_cast<int>(tone), words);
  } else {
    text_ += words;
  }
}

void Screen::end_line() {
  text_ += '\n';
  column_ = 0;
}

void Screen::paragraph(std::string_view words, Tone tone) {
  constexpr char32_t kFirstWide = 0x2E80;
  const auto columns = [](char32_t character) { return character < kFirstWide ? 1.0 : 2.0; };
  for (const std::string& line : wrap(text::printable(words), kColumns, columns)) {
    put(0, line, tone);
    end_line();
  }
}

}  // namespace cardsmith::draw
