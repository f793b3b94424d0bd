// Lines of terminal text, laid out by column.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace cardsmith::draw {

inline constexpr std::size_t kColumns = 80;

/// Each is its ANSI colour code. Colour only stresses what the text already marks.
enum class Tone : std::uint8_t {
  plain = 0,
  bold = 1,
  faint = 2,
  red = 31,
  green = 32,
  magenta = 35,
  cyan = 36
};

/// Builds a picture from the top left, with no spaces at the ends of its lines.
class Screen {
 public:
  explicit Screen(bool colour) : colour_(colour) {}

  /// Writes from a column of this line, or straight on if that column is passed. Only the last
  /// words of a line may be other than ASCII.
  void put(std::size_t column, std::string_view words, Tone tone = Tone::plain);
  void end_line();
  /// Whole lines of any bytes, made printable and wrapped to fit kColumns.
  void paragraph(std::string_view words, Tone tone = Tone::plain);

  const std::string& text() const { return text_; }

 private:
  bool colour_;
  std::size_t column_ = 0;
  std::string text_;
};

}  // namespace cardsmith::draw
