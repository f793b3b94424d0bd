#include "text/word.hpp"

#include <array>
#include <cstdlib>

#include "cardsmith/cards/lower_case.hpp"

namespace cardsmith::text {

std::string Word::name() const {
  std::string bare = before_first(':');
  std::erase_if(bare, [](char c) { return kLabelMarks.find(c) != std::string_view::npos; });
  return in_lower_case(bare);
}

std::vector<Card> cards_in(Words words) {
  std::vector<Card> cards;
  for (const Word& word : words) {
    if (word.card) cards.push_back(*word.card);
  }
  return cards;
}

std::optional<std::vector<Word>> pack_in_digits(Words line) {
  constexpr std::size_t kDigits = 3;
  constexpr std::array kOrder{Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades};
  if (line.size() != 1 || line[0].text.size() != kDigits * kCards) return std::nullopt;
  std::vector<Word> pack;
  for (std::size_t at = 0; at < kDigits * kCards; at += kDigits) {
    const std::string code = line[0].text.substr(at, kDigits);
    const auto [rank, suit] = std::div(number_in(code).value_or(0), 10);
    if (rank < 1 || rank > kRanks || suit < 1 || suit > kSuits) return std::nullopt;
    pack.push_back({code,
                    {line[0].place.line, line[0].place.column + at},
                    {},
                    Card(kOrder[suit - 1], Rank(rank - 1))});
  }
  return pack;
}

Word joined(Words words) {
  Word whole = words.front();
  for (const Word& word : words.subspan(1)) whole.text += ' ' + word.text;
  whole.width =
      static_cast<int>(words.back().place.column - whole.place.column) + words.back().width;
  return whole;
}

}  // namespace cardsmith::text
