// Reads text to its end or its first error, however the bytes arrive.
#pragma once

#include <gtest/gtest.h>

#include <regex>
#include <string>
#include <vector>

#include "cardsmith/text/heading.hpp"

namespace cardsmith::text {

template <class Deal>
struct Read {
  std::vector<Deal> deals;
  std::vector<std::string> labels;
  std::string error;

  friend bool operator==(const Read&, const Read&) = default;
};

template <class Reader, class Deal>
Read<Deal> read_all(const std::string& text) {
  const auto read_by = [&](std::size_t bytes) {
    Source source = source_of(text, "in");
    source.read = [read = source.read, bytes](char* into, std::size_t size) {
      return read(into, std::min(size, bytes));
    };
    Read<Deal> result;
    try {
      Reader reader(source);
      while (const auto next = reader.next()) {
        result.deals.push_back(next->deal);
        result.labels.push_back(next->label);
      }
    } catch (const InputError& error) {
      result.error = error.what();
    }
    return result;
  };
  EXPECT_TRUE(read_by(1) == read_by(SIZE_MAX)) << text;
  return read_by(SIZE_MAX);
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

/// What both games must read as they read `clean`.
inline std::vector<std::string> shared_forms(const std::string& clean) {
  std::vector<std::string> forms{"\xEF\xBB\xBF" + clean,
                                 "\xFF\xFE" + widened(clean, false),
                                 "\xFE\xFF" + widened(clean, true),
                                 widened(clean, false),
                                 clean.substr(0, clean.size() - 1),
                                 clean + "\x1A",
                                 "# a comment\n#\n" + clean + "# and another\n",
                                 "As dealt on page 12\n-----\n" + clean + "Page 1 of 2\n",
                                 replaced(clean, "([^ \n]+)", "\"$1\""),
                                 replaced(replaced(clean, " ", ","), "([^\n]+)", ",,$1,,,")};
  for (const char* line_end : {"\r\n", "\r", "\n\n", " \t\n  ", "\u2028", " # note\n"}) {
    forms.push_back(replaced(clean, "\n", line_end));
  }
  for (const char* gap : {"\t", ",", ", ", ";", "   ", "\u00A0", "\xA0", "\u3000", "\uFF0C"}) {
    forms.push_back(replaced(clean, " ", gap));
  }
  return forms;
}

}  // namespace cardsmith::text
