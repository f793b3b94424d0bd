// Tells headings and titles from data. docs/input.md states the rule.
#pragma once

#include <string>

#include "text/tokenizer.hpp"

namespace cardsmith::text {

/// A deal, and the last heading above it, if any.
template <class Deal>
struct Labelled {
  Deal deal;
  std::string label;
};

/// What a line holds. Marks such as "-----" are none of these.
struct Contents {
  explicit Contents(Words line);

  /// A line with a typo among its cards is still data, where the typo is reported.
  bool is_heading() const { return cards <= words; }
  bool is_empty() const { return cards + numbers + words == 0; }

  int cards = 0;
  int numbers = 0;
  int words = 0;
};

/// Whether it ends as "2:" and "1." do.
bool ends_title(const Word& word);

/// Whether a heading may be data after all: it has two cards, or ends with one. Among lines of
/// data, one card is enough, and so is a word that could be a mistyped one, if no word is longer.
bool may_hold_cards(Words line, bool is_among_data);

/// Among words that are skipped: a key of JSON, or a name with a value, as in "Draw: 3". Names
/// that titles have, such as "Deal: 3", do not count.
std::optional<Word> name_among(Words words);

/// Skips what stands before the cards of a line of data, if it is a title such as "Deal 2:", or
/// the number or the mark of an item in a list.
void skip_title(Tokenizer& tokens);

/// Skips so many words, which become the label if they end as a title does.
void skip_title(Tokenizer& tokens, std::size_t words);

}  // namespace cardsmith::text
