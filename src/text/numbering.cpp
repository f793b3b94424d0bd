#include "text/numbering.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "text/encoding.hpp"
#include "text/error.hpp"

namespace cardsmith::text {

namespace {

/// "1,000,000" and "10,00,000" become "1000000". A list such as "1,2" stays as it is.
std::string ungrouped(std::string_view word) {
  constexpr std::u32string_view kSeparators = U",._' \u00A0\u2009\u202F\u2019";
  std::vector<std::string> groups(1);
  for (const char32_t character : characters_of(word)) {
    if (kSeparators.find(character) == std::u32string_view::npos) {
      append_utf8(groups.back(), character);
    } else {
      groups.emplace_back();
    }
  }
  const std::size_t lead =
      groups[0].size() - std::min(groups[0].find_first_of("123456789"), groups[0].size());
  const auto is_group = [](const std::string& group) {
    return group.size() == 2 || group.size() == 3;
  };
  const bool is_grouped = lead > 0 && lead <= 3 && groups.back().size() == 3 &&
                          std::all_of(groups.begin() + 1, groups.end(), is_group);
  return is_grouped ? fmt::format("{}", fmt::join(groups, "")) : std::string(word);
}

}  // namespace

DealNumber deal_number(std::string_view word, Numbering numbering) {
  const std::optional<DealNumber> number = DealNumber::parse(ungrouped(word));
  const bool pysol = numbering == Numbering::pysol;
  if (number && (pysol || (!number->is_microsoft() && number->value() <= UINT64_MAX)))
    return *number;
  throw std::invalid_argument(fmt::format("{} is not a deal number from 1 to {}{}", in_quotes(word),
                                          last_like(1, numbering).to_string(),
                                          pysol ? ", or from ms1 to ms8589934591" : ""));
}

}  // namespace cardsmith::text
