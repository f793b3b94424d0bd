#include "text/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "cardsmith/cards/names.hpp"

#include "text/encoding.hpp"

namespace cardsmith::text {

std::string located(std::string_view file, Place place, std::string_view message) {
  return fmt::format("{}:{}:{}: {}", file, place.line, place.column, message);
}

std::string in_quotes(std::string_view word) {
  constexpr std::size_t kLongest = 32;
  if (word.size() <= kLongest) return fmt::format("\"{}\"", word);
  std::size_t cut = 0;
  for (std::size_t end = 0; end <= kLongest; end += first_character(word.substr(end)).bytes)
    cut = end;
  return fmt::format("\"{}...\"", word.substr(0, cut));
}

std::string describe_missing(CardSet cards) {
  constexpr int kMostNamed = 6;
  if (cards.size() > kMostNamed) return fmt::format("{} cards are missing", cards.size());
  const std::string last = rank_first(cards.last());
  if (!cards.has_several()) return last + " is missing";
  std::vector<std::string> others;
  for (const Card card : cards - cards.last()) others.push_back(rank_first(card));
  return fmt::format("{} and {} are missing", fmt::join(others, ", "), last);
}

}  // namespace cardsmith::text
