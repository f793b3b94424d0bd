// A word of a line, as the tokenizer gives it to a reader.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>

#include "cardsmith/cards/card.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::text {

/// What stands between two words of a line.
struct Gap {
  int characters = 0;
  int commas = 0;
  int tabs = 0;
  int semicolons = 0;
  int brackets = 0;
  bool quoted = false;  ///< Whether it ends inside a quoted cell.

  bool is_bare_comma() const { return characters == 1 && commas == 1; }
  /// As between the inner lists of "[[1, 2], [3, 4]]".
  bool parts_lists() const { return brackets > 1 && commas > 0; }
  /// Whether they differ only in their blanks and quotes.
  bool is_like(const Gap& other) const {
    return commas == other.commas && tabs == other.tabs && semicolons == other.semicolons &&
           brackets == other.brackets;
  }
  bool holds_empty_cell() const { return commas + semicolons > 1 || tabs > 1; }
};

struct Word {
  std::string text;  ///< Valid UTF-8 with no control characters.
  Place place;
  Gap before = {};  ///< Empty for the first word of a line.
  std::optional<Card> card = {};
  bool is_face_down = false;  ///< Whether the card is in angle brackets.

  /// Any character beyond ASCII counts as a letter.
  bool has_letter() const {
    return std::any_of(text.begin(), text.end(),
                       [](unsigned char c) { return c >= 0x80 || is_lower(c) || is_upper(c); });
  }
  bool has_digit() const { return std::any_of(text.begin(), text.end(), is_digit); }
};

using Words = std::span<const Word>;

inline bool is_card(const Word& word) { return word.card.has_value(); }

}  // namespace cardsmith::text
