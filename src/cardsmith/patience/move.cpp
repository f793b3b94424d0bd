#include "cardsmith/patience/move.hpp"

#include <algorithm>
#include <array>

namespace cardsmith::patience {
namespace {

/// For each kind of move: whether a card is written before its word, and whether one is after.
struct Form {
  bool card;
  std::string_view word;
  bool other;
};

constexpr std::array<Form, 8> kForms{{{true, "", false},
                                      {true, "+", true},
                                      {false, "draw", false},
                                      {false, "redeal", false},
                                      {true, "-", true},
                                      {true, "-cell", false},
                                      {true, "-space", false},
                                      {true, "-home", false}}};

bool is_word(std::string_view typed, std::string_view word) {
  const auto same = [](char c, char small) {
    return c == small || (small >= 'a' && c + ('a' - 'A') == small);
  };
  return std::equal(typed.begin(), typed.end(), word.begin(), word.end(), same);
}

}  // namespace

std::string to_string(Move move, Spelling spell) {
  const Form& form = kForms.at(static_cast<std::size_t>(move.kind));
  std::string text = form.card ? spell(move.card) : "";
  text += form.word;
  if (form.other) text += spell(move.other);
  return text;
}

std::string to_string(const Moves& moves) {
  std::string text;
  for (const Move move : moves) text.append(text.empty() ? "" : " ").append(to_string(move));
  return text;
}

std::optional<Move> parse_move(std::string_view text) {
  const std::size_t sign = std::min(text.find_first_of("+-"), text.size());
  const std::optional<Card> card = parse_card(text.substr(0, sign));
  const std::optional<Card> other = parse_card(text.substr(std::min(sign + 1, text.size())));
  const std::string_view word = card ? text.substr(sign, other ? 1 : text.size()) : text;
  for (std::size_t kind = 0; kind < kForms.size(); ++kind) {
    const Form& form = kForms[kind];
    if (form.card != card.has_value() || form.other != other.has_value() ||
        !is_word(word, form.word))
      continue;
    const Move move{static_cast<Move::Kind>(kind), card.value_or(Card()), other.value_or(Card())};
    return move.kind == Move::Kind::pair ? Move::pair(move.card, move.other) : move;
  }
  return std::nullopt;
}

}  // namespace cardsmith::patience
