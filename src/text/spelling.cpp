#include "text/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "cardsmith/cards/lower_case.hpp"
#include "text/error.hpp"

namespace cardsmith::text {
namespace {

/// How many letters must be added, dropped or changed.
std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t changed = std::exchange(diagonal, row[i]) + (letter == b[i - 1] ? 0 : 1);
      row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string likely_meant(std::string_view typed, const std::vector<std::string_view>& words) {
  const std::string plain = in_lower_case(typed);
  const auto distance = [&](std::string_view word) {
    const bool overlaps = plain.size() > 3 && (word.starts_with(plain) || plain.ends_with(word));
    return std::min(edits_between(plain, word), overlaps ? 2 : SIZE_MAX);
  };
  const auto nearest = std::min_element(words.begin(), words.end(),
                                        [&](auto a, auto b) { return distance(a) < distance(b); });
  if (nearest == words.end() || distance(*nearest) > (nearest->size() + 2) / 3) return "";
  return "; did you mean " + in_quotes(*nearest) + '?';
}

}  // namespace cardsmith::text
