#include "games/patience/read/answers.hpp"

#include <algorithm>

#include "cardsmith/cards/lower_case.hpp"
#include "games/patience/typed_move.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

void drop_line(text::Tokenizer& tokens) {
  while (!tokens.words().empty()) tokens.drop(tokens.words().size());
}

/// Whether it starts a paragraph that `explain` or `advise` prints after its table.
bool starts_explanation(text::Words line) {
  const std::string words = text::joined(line).text;
  return words.starts_with("Cards in < > are") ||
         words.starts_with("Best play knows every card.") || words.starts_with("Looking back") ||
         words.starts_with("Advice:") || words.starts_with("With best play each move leads to");
}

}  // namespace

bool skip_answer(text::Tokenizer& tokens, const Shape& shape) {
  const text::Words heading = tokens.words();
  if (heading.empty()) return false;
  if (starts_explanation(heading)) {
    for (drop_line(tokens); tokens.next_line() && !tokens.words().empty();) drop_line(tokens);
    return true;
  }
  const bool is_list = text::is_among(heading.back().text, "line: wins:");
  const bool is_verdict = text::is_among(heading[0].text, "won lost") &&
                          heading.size() == (heading.back().is_numeral() ? 2 : 1);
  if (!is_list && !is_verdict) return false;
  tokens.skip_heading();
  const auto is_part = [&](const text::Word& word) {
    return parse_move(word.text) || is_standard_move(shape, word.text) ||
           (is_list && (word.is_numeral() || is_shorthand(shape, word.text)));
  };
  // "3h" is a move, in a list with no numbers. A board that follows has "3H".
  const auto is_card = [&](const text::Word& word) {
    return word.card &&
           !(is_standard_move(shape, word.text) && word.text == in_lower_case(word.text));
  };
  for (bool goes_on = true; goes_on && tokens.next_line(); goes_on = is_list) {
    const text::Words line = tokens.words();
    if (line.empty() || !std::all_of(line.begin(), line.end(), is_part) ||
        (is_list && line[0].card && std::any_of(line.begin(), line.end(), is_card)))
      break;
    if (cards_in(line).size() == kCards)
      tokens.warn(line[0].place,
                  "this line was taken for the moves of the board above, and not for a pack");
    tokens.take_label();
    drop_line(tokens);
  }
  return true;
}

}  // namespace cardsmith::patience
