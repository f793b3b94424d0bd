// A move in any patience, and how it is written.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::patience {

/// Make moves with the functions below, so that equal moves compare equal.
struct Move {
  enum class Kind : std::uint8_t { take, pair, draw, redeal, onto, cell, space, home };

  /// "6S": a card goes to the foundation or, in Pyramid, a king goes alone.
  static constexpr Move take(Card card) { return {Kind::take, card}; }
  /// "6H+7C". The lower rank comes first.
  static constexpr Move pair(Card a, Card b) {
    return b.rank() < a.rank() ? Move{Kind::pair, b, a} : Move{Kind::pair, a, b};
  }
  static constexpr Move draw() { return {Kind::draw}; }
  static constexpr Move redeal() { return {Kind::redeal}; }
  /// "7H-8S": the card moves with all that lies on it.
  static constexpr Move onto(Card card, Card target) { return {Kind::onto, card, target}; }
  /// "7H-cell" and "7H-space", to the first that is empty.
  static constexpr Move to_cell(Card card) { return {Kind::cell, card}; }
  static constexpr Move to_space(Card card) { return {Kind::space, card}; }
  /// "7H-home".
  static constexpr Move home(Card card) { return {Kind::home, card}; }

  /// "7H-cell3" and "7H-space4": the same move to the cell or the column with this number. Numbers
  /// count from 1, and 0 means the first that is empty. Requires `fills_place`.
  constexpr Move to_place(int number) const { return {kind, card, Card::from_index(number)}; }
  /// That number, or 0.
  constexpr int place() const { return fills_place() ? other.index() : 0; }

  constexpr bool fills_place() const { return kind == Kind::cell || kind == Kind::space; }
  constexpr bool names_card() const { return kind != Kind::draw && kind != Kind::redeal; }
  constexpr bool names_other() const { return kind == Kind::pair || kind == Kind::onto; }

  friend bool operator==(const Move&, const Move&) = default;

  Kind kind = Kind::draw;
  Card card = {};
  Card other = {};
};

using Moves = std::vector<Move>;

/// Where cards repeat, this may not say which is meant. See notation.hpp.
std::string to_string(Move move, Spelling spell = rank_first);
/// With a space between moves.
std::string to_string(const Moves& moves);

/// Reads one move in either case, with cards in any spelling that `parse_card` knows.
std::optional<Move> parse_move(std::string_view text);

}  // namespace cardsmith::patience
