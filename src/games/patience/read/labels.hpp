// The words of a board that are not cards, such as the label "Talon:".
#pragma once

#include <optional>

#include "games/patience/read/written_board.hpp"
#include "text/word.hpp"

namespace cardsmith::patience {

struct Label {
  Run::Part part;
  /// How many words it takes.
  std::size_t words;
  /// Whether it is JSON's name for the table, whose lists may have one card on each line.
  bool is_key = false;
  /// Whether it names one column, which is then not a row of columns written across.
  bool is_column = false;
  /// As in "Row 2:".
  std::optional<int> number = {};
  /// What follows its colon with no space between, as in "Foundations:TH".
  std::optional<text::Word> attached = {};
};

/// The label that these words start with, if any. There must be a word.
std::optional<Label> label_at(text::Words words, const Shape& shape);

/// All of them, if there is none.
std::size_t words_before_label(text::Words words, const Shape& shape);

/// How many of these words are the field "number" of a deal in JSON: 3, or none.
std::size_t number_field_at(text::Words words);

/// Whether the line is what `solve` prints above its moves.
bool is_verdict(text::Words line);

/// Whether the word stands for no card, as in "Foundations: -".
bool is_nothing(const text::Word& word);

/// The cards that a word such as "H-3" or "H-0" says are at home.
std::optional<Pile> suit_at_home(const text::Word& word);

/// The cards of a suit from its ace to this one.
Pile up_to(Card top);

}  // namespace cardsmith::patience
