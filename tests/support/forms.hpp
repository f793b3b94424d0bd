// The forms in which people save text, for the readers' tests.
#pragma once

#include <gtest/gtest.h>

#include <regex>
#include <string>
#include <vector>

#include "support/reading.hpp"

namespace cardsmith::testing {

template <class Reader, class Deal>
Read<Deal> read_all(const std::string& text, const auto&... more) {
  Read<Deal> whole = read_in_pieces<Reader, Deal>(text, SIZE_MAX, more...);
  EXPECT_TRUE((read_in_pieces<Reader, Deal>(text, 1, more...) == whole)) << text;
  return whole;
}

inline std::string replaced(const std::string& text, const std::string& pattern,
                            const std::string& by) {
  return std::regex_replace(text, std::regex(pattern), by);
}

/// ASCII as UTF-16.
inline std::string widened(const std::string& text, bool big_endian) {
  std::string wide;
  for (const char c : text) wide += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return wide;
}

/// What every game must read as they read `clean`.
inline std::vector<std::string> shared_forms(const std::string& clean) {
  std::vector<std::string> forms{"\xEF\xBB\xBF" + clean,
                                 "\xFF\xFE" + widened(clean, false),
                                 "\xFE\xFF" + widened(clean, true),
                                 widened(clean, false),
                                 clean.substr(0, clean.size() - 1),
                                 clean + "\x1A",
                                 replaced(replaced(clean, " ", ", "), "([^\n]+)", "[$1],"),
                                 replaced(replaced(clean, " ", "|"), "([^\n]+)", "|$1|\n|:--|--:|"),
                                 "# a comment\n#\n" + clean + "# and another\n",
                                 "As dealt on page 12\n-----\n" + clean + "Page 1 of 2\n",
                                 replaced(clean, "([^ \n]+)", "\"$1\""),
                                 replaced(replaced(clean, " ", ","), "([^\n]+)", ",,$1,,,")};
  for (const char* line_end : {"\r\n", "\r", "\n\n", " \t\n  ", "\u2028", " # note\n"}) {
    forms.push_back(replaced(clean, "\n", line_end));
  }
  for (const char* gap :
       {"\t", ",", ", ", ";", "   ", "\u00A0", "\xA0", "\u3000", "\uFF0C", "、", " | "}) {
    forms.push_back(replaced(clean, " ", gap));
  }
  return forms;
}

}  // namespace cardsmith::testing
