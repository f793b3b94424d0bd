#include "cardsmith/patience/move.hpp"

#include <algorithm>
#include <array>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::patience {
namespace {

/// For each kind of move: whether a card is written before its word, and whether one is after.
struct Spelling {
  bool card;
  std::string_view word;
  bool other;
};

constexpr std::array<Spelling, 8> kSpellings{{{true, "", false},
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

std::string to_string(Move move) {
  const Spelling& spelling = kSpellings.at(static_cast<std::size_t>(move.kind));
  std::string text = spelling.card ? rank_first(move.card) : "";
  text += spelling.word;
  if (spelling.other) text += rank_first(move.other);
  return text;
}

std::string to_string(const Moves& moves) {
  std::string text;
  for (const Move move : moves) text += text.empty() ? to_string(move) : ' ' + to_string(move);
  return text;
}

std::optional<Move> parse_move(std::string_view text) {
  const std::size_t sign = std::min(text.find_first_of("+-"), text.size());
  const std::optional<Card> card = parse_card(text.substr(0, sign));
  const std::optional<Card> other = parse_card(text.substr(std::min(sign + 1, text.size())));
  const std::string_view word = card ? text.substr(sign, other ? 1 : text.size()) : text;
  for (std::size_t kind = 0; kind < kSpellings.size(); ++kind) {
    const Spelling& spelling = kSpellings[kind];
    if (spelling.card != card.has_value() || spelling.other != other.has_value() ||
        !is_word(word, spelling.word))
      continue;
    const Move move{static_cast<Move::Kind>(kind), card.value_or(Card()), other.value_or(Card())};
    return move.kind == Move::Kind::pair ? Move::pair(move.card, move.other) : move;
  }
  return std::nullopt;
}

}  // namespace cardsmith::patience
