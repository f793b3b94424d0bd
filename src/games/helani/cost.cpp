#include "games/helani/cost.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "cardsmith/helani/rules.hpp"
#include "text/error.hpp"

namespace cardsmith::helani {
namespace {

struct Reading {
  int value = 0;  ///< The whole part, held at kMaxCost + 1 if it is more.
  bool whole = true;
};

bool is_digits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The digits of "1,000" or, as South Asia groups them, "1,00,000". Other groupings stay as they
/// are.
std::string ungrouped(std::string_view text, char mark) {
  std::string digits(text);
  std::size_t at = text.find(mark);
  if (at == 0 || at > 3 || text[0] == '0') return digits;
  for (std::size_t next = 0; (next = text.find(mark, at + 1)) != std::string_view::npos;
       at = next) {
    if (next - at != 3 && next - at != 4) return digits;
  }
  if (text.size() - at == 4) std::erase(digits, mark);
  return digits;
}

/// Reads an unsigned number under one convention for the decimal point and the thousands mark.
std::optional<Reading> read(std::string_view text, char point, char mark) {
  int exponent = 0;
  if (const std::size_t e = text.find_first_of("eE"); e != std::string_view::npos) {
    std::string_view power = text.substr(e + 1);
    if (power.starts_with('+')) power.remove_prefix(1);
    if (power.empty() || power.size() > 2 || !is_digits(power)) return std::nullopt;
    std::from_chars(power.data(), power.data() + power.size(), exponent);
    text = text.substr(0, e);
  }
  const std::size_t at = std::min(text.find(point), text.size());
  std::string digits = ungrouped(text.substr(0, at), mark);
  const std::size_t whole_digits = digits.size() + exponent;
  digits += text.substr(std::min(at + 1, text.size()));
  if (digits.empty() || !is_digits(digits)) return std::nullopt;
  digits.resize(std::max(digits.size(), whole_digits), '0');

  Reading reading{.whole = digits.find_first_not_of('0', whole_digits) == std::string_view::npos};
  for (const char digit : digits.substr(0, whole_digits)) {
    reading.value = std::min(reading.value * 10 + (digit - '0'), kMaxCost + 1);
  }
  return reading;
}

}  // namespace

std::variant<int, std::string> parse_cost(std::string_view word) {
  std::string_view number = word;
  bool negative = false;
  for (const std::string_view sign : {"+", "-", "\u2212"}) {
    if (!word.starts_with(sign)) continue;
    number.remove_prefix(sign.size());
    negative = sign != "+";
  }
  const auto english = read(number, '.', ',');
  const auto continental = read(number, ',', '.');
  const auto reading = english ? english : continental;
  if (!reading) return fmt::format("{} is not a cost", text::in_quotes(word));
  if (negative) return fmt::format("the cost {} is negative", text::in_quotes(word));
  if (!reading->whole)
    return fmt::format("the cost {} is not a whole number", text::in_quotes(word));
  if (continental && continental->value > reading->value) {
    return fmt::format("{} may mean {} or {}: write it without the point", text::in_quotes(word),
                       reading->value, continental->value);
  }
  if (reading->value > kMaxCost) {
    return fmt::format("the cost {} is above the limit of {}", text::in_quotes(word), kMaxCost);
  }
  return reading->value;
}

}  // namespace cardsmith::helani
