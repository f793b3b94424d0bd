// A word of a line, as the tokenizer gives it to a reader.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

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

/// Markdown's emphasis and a program's quotes, which may stand around a label.
inline constexpr std::string_view kLabelMarks = "*_'";

struct Word {
  std::string text;  ///< Valid UTF-8 with no control characters.
  Place place;
  Gap before = {};  ///< Empty for the first word of a line.
  std::optional<Card> card = {};
  bool is_face_down = false;  ///< Whether the card is in angle brackets.
  bool is_quoted = false;
  int width = 0;     ///< In characters.
  int shown_at = 0;  ///< Its column on a screen, where a tab reaches the next multiple of 8.
  int cell = 0;      ///< How many cells of a spreadsheet's row, or items of a list, come before it.
  int list = 0;      ///< Words that are in the same square brackets share a number above 0.

  /// Any character beyond ASCII counts as a letter.
  bool has_letter() const {
    return std::any_of(text.begin(), text.end(),
                       [](unsigned char c) { return c >= 0x80 || is_lower(c) || is_upper(c); });
  }
  bool has_digit() const { return std::any_of(text.begin(), text.end(), is_digit); }
  bool is_numeral() const { return has_digit() && !has_letter(); }
  bool has_colon() const { return text.find(':') != std::string::npos || text.ends_with('='); }

  std::string quoted() const { return in_quotes(text); }
  /// As a label: in lower case, and without its colon, Markdown's emphasis or a program's quotes.
  std::string name() const;
  /// The text on each side of the first such mark. With none, all of it comes before.
  std::string before_first(char mark) const { return text.substr(0, text.find(mark)); }
  std::string after_first(char mark) const {
    return text.substr(std::min(text.find(mark), text.size() - 1) + 1);
  }
};

using Words = std::span<const Word>;

/// One word that reaches from the first of these to the last. There must be one.
Word joined(Words words);

/// Whether they start as a key of JSON does.
inline bool is_key(Words words) { return words.size() > 1 && words[1].text == ":"; }

inline bool is_card(const Word& word) { return word.card.has_value(); }

std::vector<Card> cards_in(Words words);

/// The cards of a line that is one number, in which 011 is the ace of clubs and 134 is the king of
/// spades. There are 52.
std::optional<std::vector<Word>> pack_in_digits(Words line);

}  // namespace cardsmith::text
