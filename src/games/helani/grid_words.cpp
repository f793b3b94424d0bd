#include "games/helani/grid_words.hpp"

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/cards/names.hpp"

namespace cardsmith::helani {

std::string name_in(const text::Word& word) {
  const std::string name = in_lower_case(word.text.substr(0, word.text.find_first_of(":=_")));
  return name.ends_with("card") ? name.substr(0, name.size() - 4) : name;
}

bool names_start(const text::Word& word) {
  const std::string name = name_in(word);
  return name == "start" || name == "from";
}

bool names_end(const text::Word& word) {
  const std::string name = name_in(word);
  return name == "end" || name == "to" || name == "goal";
}

std::optional<Suit> suit_of_label(const text::Word& word) {
  std::string label = in_lower_case(word.text);
  if (label.ends_with(':')) label.pop_back();
  for (int suit = 0; suit < kSuits; ++suit) {
    if (label == text::kSuitNames[suit] || label + 's' == text::kSuitNames[suit])
      return static_cast<Suit>(suit);
  }
  return parse_suit(label);
}

std::optional<Columns> header_of(text::Words line) {
  constexpr std::array<std::string_view, kRanks> kSpelt{"ace",  "two",   "three", "four", "five",
                                                        "six",  "seven", "eight", "nine", "ten",
                                                        "jack", "queen", "king"};
  if (line.size() != kRanks && line.size() != kRanks + 1) return std::nullopt;
  Columns columns{};
  std::transform(line.end() - kRanks, line.end(), columns.begin(),
                 [&](const text::Word& word) -> int {
                   const std::optional<Rank> rank = parse_rank(word.text);
                   return rank ? index(*rank)
                               : std::find(kSpelt.begin(), kSpelt.end(), in_lower_case(word.text)) -
                                     kSpelt.begin();
                 });
  const bool whole = std::is_permutation(columns.begin(), columns.end(), kAceToKing.begin());
  return whole ? std::optional(columns) : std::nullopt;
}

bool counts_to_13(text::Words line) {
  return std::equal(
      line.begin(), line.end(), kAceToKing.begin(), kAceToKing.end(),
      [](const text::Word& word, int rank) { return word.text == std::to_string(rank + 1); });
}

bool may_start_with_header(const Deal::Costs& costs) {
  const auto [lowest, highest] = std::minmax_element(costs.begin(), costs.begin() + kRanks);
  return *lowest <= 2 && *highest == *lowest + kRanks - 1;
}

std::vector<text::Word> cells_of(text::Words row) {
  const bool split_otherwise = std::any_of(row.begin(), row.end(), [&](const text::Word& word) {
    return &word != row.data() && word.before.tabs + word.before.semicolons > 0;
  });
  std::vector<text::Word> cells;
  for (const text::Word& word : row) {
    if (!cells.empty() && word.before.is_bare_comma() && (split_otherwise || word.before.quoted) &&
        text::is_digit(cells.back().text.back()) && text::is_digit(word.text.front())) {
      cells.back().text += ',' + word.text;
    } else {
      cells.push_back(word);
    }
  }
  return cells;
}

}  // namespace cardsmith::helani
