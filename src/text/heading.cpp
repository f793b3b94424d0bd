#include "text/heading.hpp"

#include <algorithm>

namespace cardsmith::text {

bool ends_title(const Word& word) {
  return std::string_view(":=.)").find(word.text.back()) != std::string_view::npos;
}

Contents::Contents(Words line) {
  int either = 0;
  bool has_hash = false;
  for (const Word& word : line) {
    const std::string_view text = word.text;
    if (word.card) {
      ++(text == "as" || text == "As" || text == "ah" || text == "Ah" ? either : cards);
    } else if (word.has_letter()) {
      ++words;
    } else if (word.has_digit()) {
      ++numbers;
    }
    has_hash = has_hash || text.starts_with('#');
  }
  if (words == 0) cards += either;
  // What follows "#2:" is a comment, unless it is at least a whole row.
  if (has_hash && cards + numbers <= kRanks) cards = numbers = 0;
}

bool may_hold_cards(Words line, bool is_among_data) {
  const Contents contents(line);
  const auto is_longer = [](const Word& word) {
    return word.has_letter() && word.width > (word.has_digit() ? 3 : 2);
  };
  const bool has_typo = contents.words > 0 && std::none_of(line.begin(), line.end(), is_longer);
  if (is_among_data) return contents.cards > 0 || has_typo;
  return contents.cards > 1 || (contents.cards > 0 && line.back().card);
}

std::optional<Word> name_among(Words words) {
  constexpr std::size_t kLongestName = 3;
  const auto is_title = [](const Word& word) {
    return !word.has_letter() || is_among(word.name(), "number deal game title");
  };
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    const Word& word = words[at];
    const Word& next = words[at + 1];
    const bool has_value =
        (at == 0 && (words.size() == 2 || next.card)) || (at < kLongestName && next.is_numeral());
    if (has_value && word.has_colon() && !is_title(words[0])) return joined(words);
    if (next.text == ":" && (word.is_quoted || (at == 0 && words.size() > 2)) && !is_title(word))
      return word;
  }
  return std::nullopt;
}

void skip_title(Tokenizer& tokens) {
  const Words line = tokens.words();
  const Words title = line.first(std::find_if(line.begin(), line.end(), is_card) - line.begin());
  if (title.empty() || title.size() == line.size()) return;
  const std::string& last = title.back().text;
  const bool marks_item = title[0].has_digit() || last == "-" || last == "*" || last == ">";
  if (title.size() == 1 && !title[0].has_letter() && marks_item) return tokens.drop(1);
  if (ends_title(title.back())) skip_title(tokens, title.size());
}

void skip_title(Tokenizer& tokens, std::size_t words) {
  const Words title = tokens.words().first(words);
  // A lone mark follows a name in a program or in JSON.
  if (words > 0 && title.back().text.size() > 1 && ends_title(title.back())) {
    std::string label;
    for (const Word& word : title) label += word.text + ' ';
    tokens.set_label(label.substr(0, label.find_last_not_of(" :=") + 1));
  }
  tokens.skip(words);
}

}  // namespace cardsmith::text
