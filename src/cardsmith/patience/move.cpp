#include "cardsmith/patience/move.hpp"

#include <algorithm>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::patience {

std::string to_string(Move move) {
  if (move.kind == Move::Kind::take) return rank_first(move.card);
  if (move.kind == Move::Kind::pair) return rank_first(move.card) + '+' + rank_first(move.other);
  return move.kind == Move::Kind::draw ? "draw" : "redeal";
}

std::string to_string(const Moves& moves) {
  std::string text;
  for (const Move move : moves) text += text.empty() ? to_string(move) : ' ' + to_string(move);
  return text;
}

std::optional<Move> parse_move(std::string_view text) {
  const auto same_letter = [](char typed, char small) { return (typed | ('a' - 'A')) == small; };
  for (const Move move : {Move::draw(), Move::redeal()}) {
    const std::string word = to_string(move);
    if (std::equal(text.begin(), text.end(), word.begin(), word.end(), same_letter)) return move;
  }
  const std::size_t plus = text.find('+');
  const std::optional<Card> card = parse_card(text.substr(0, plus));
  if (!card) return std::nullopt;
  if (plus == std::string_view::npos) return Move::take(*card);
  const std::optional<Card> other = parse_card(text.substr(plus + 1));
  return other ? std::optional(Move::pair(*card, *other)) : std::nullopt;
}

}  // namespace cardsmith::patience
