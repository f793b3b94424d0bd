#include "cardsmith/patience/move.hpp"

#include <algorithm>
#include <array>

#include "cardsmith/cards/lower_case.hpp"

namespace cardsmith::patience {
namespace {

/// For each kind of move, what stands after its card or between its two.
constexpr std::array<std::string_view, 8> kWords{"",  "+",     "draw",   "redeal",
                                                 "-", "-cell", "-space", "-home"};

}  // namespace

std::string to_string(Move move, Spelling spell) {
  std::string text = move.names_card() ? spell(move.card) : "";
  text += kWords.at(static_cast<std::size_t>(move.kind));
  if (move.names_other()) text += spell(move.other);
  if (move.place() > 0) text += std::to_string(move.place());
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
  std::string_view word = card ? text.substr(sign, other ? 1 : text.size()) : text;
  const std::string_view digits = word.substr(word.find_last_not_of("0123456789") + 1);
  word.remove_suffix(digits.size());
  const std::string name = in_lower_case(word);
  for (std::size_t kind = 0; kind < kWords.size(); ++kind) {
    const Move move{static_cast<Move::Kind>(kind), card.value_or(Card()), other.value_or(Card())};
    if (move.names_card() != card.has_value() || move.names_other() != other.has_value() ||
        name != kWords[kind])
      continue;
    if (digits.empty()) return move.kind == Move::Kind::pair ? Move::pair(*card, *other) : move;
    if (move.fills_place() && digits.size() <= 2 && digits[0] != '0')
      return move.to_place(std::stoi(std::string(digits)));
  }
  return std::nullopt;
}

}  // namespace cardsmith::patience
