// The labels of a board, such as "Talon:", among the words of a line.
#pragma once

#include <optional>

#include "games/patience/written_board.hpp"
#include "text/word.hpp"

namespace cardsmith::patience {

struct Label {
  Run::Part part;
  /// How many words it takes.
  std::size_t words;
  /// Whether it is a name in JSON, which has its colon outside the quotes.
  bool is_key;
  /// What follows its colon with no space between, as in "Foundations:TH".
  std::optional<text::Word> attached;
};

/// The label that these words start with, if any. There must be a word.
std::optional<Label> label_at(text::Words words);

/// Whether the word stands for no card, as in "Foundations: -".
bool is_nothing(const text::Word& word);

}  // namespace cardsmith::patience
