// Checks on terminal pictures and SVG diagrams.
#pragma once

#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <string_view>

#include "draw/screen.hpp"
#include "support/shell.hpp"

namespace cardsmith::testing {

inline constexpr std::string_view kHostileTitle =
    "</title><script>a&b</script>]]>\x01\x1B\n\xFF\xED\xA0\x80\xEF\xBF\xBF";
inline constexpr std::string_view kHostileTitleShown =
    "</title><script>a&b</script>]]>\uFFFD\uFFFD ÿí\u00A0€\uFFFD\n";

inline int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

/// The title and the kinds of element, as an XML parser finds them.
inline std::string parsed_svg(const std::string& svg) {
  const auto ran = Shell().run(R"(python3 -X utf8 -c '
import sys, xml.etree.ElementTree as xml
root = xml.parse(sys.stdin.buffer).getroot()
print(root[0].text)
print(*sorted({each.tag.split("}")[1] for each in root.iter()}))')",
                               svg);
  return ran.out + ran.err;
}

inline void expect_tidy(const draw::Screen& screen) {
  std::istringstream lines(screen.text());
  for (std::string line; std::getline(lines, line);) {
    EXPECT_LE(line.size(), draw::kColumns) << line;
    EXPECT_FALSE(line.ends_with(' ')) << line;
  }
}

}  // namespace cardsmith::testing
