#include "games/clock/judge/trial.hpp"

#include <algorithm>

namespace cardsmith::clock {
namespace {

std::string_view trimmed(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::optional<std::string> take_line(std::string_view& text) {
  if (text.empty()) return std::nullopt;
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return std::string(trimmed(line));
}

}  // namespace

std::optional<Difference> first_difference(std::string_view expected, std::string_view printed) {
  printed = trimmed(printed);
  for (std::size_t line = 0; !expected.empty() || !printed.empty(); ++line) {
    Difference next{line, take_line(expected), take_line(printed)};
    if (next.expected != next.printed) return next;
  }
  return std::nullopt;
}

}  // namespace cardsmith::clock
