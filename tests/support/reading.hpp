// Reads text to its end or its first error.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "text/heading.hpp"

namespace cardsmith::testing {

template <class Deal>
struct Read {
  std::vector<Deal> deals;
  std::vector<std::string> labels;
  std::vector<std::string> warnings;
  std::string error;

  friend bool operator==(const Read&, const Read&) = default;
};

/// The reader gets at most `bytes` at a time, from a file called "in". `more` goes to its
/// constructor.
template <class Reader, class Deal>
Read<Deal> read_in_pieces(std::string_view whole, std::size_t bytes, const auto&... more) {
  text::Source source = text::source_of(whole, "in");
  source.read = [read = source.read, bytes](char* into, std::size_t size) {
    return read(into, std::min(size, bytes));
  };
  Read<Deal> result;
  source.warn = [&](const std::string& warning) { result.warnings.push_back(warning); };
  try {
    Reader reader(source, more...);
    while (const auto next = reader.next()) {
      result.deals.push_back(next->deal);
      result.labels.push_back(next->label);
    }
  } catch (const text::InputError& error) {
    result.error = error.what();
  }
  return result;
}

}  // namespace cardsmith::testing
