// Where one card lies, in a game that builds. Not installed.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "cardsmith/patience/move.hpp"
#include "cardsmith/patience/position.hpp"

namespace cardsmith::patience {

struct Whereabouts {
  enum class Kind : std::uint8_t { column, cell, reserve, waste, talon, home };

  Kind kind;
  /// Which column or cell.
  int index = 0;
  /// In a column, the reserve or the waste: the card and all that lies on it.
  std::span<const Card> pile = {};
};

inline Whereabouts whereabouts(const Position& position, Card card) {
  using Kind = Whereabouts::Kind;
  const auto pile_in = [card](const Pile& cards) {
    const Card* const end = cards.data() + cards.size();
    return std::span<const Card>(std::find(cards.data(), end, card), end);
  };
  // Most cards that move, or take another, end a column.
  for (int i = 0; i < std::ssize(position.table); ++i) {
    const Pile& column = position.table[i];
    if (!column.empty() && column.back() == card) return {Kind::column, i, {&column.back(), 1}};
  }
  for (int i = 0; i < std::ssize(position.cells); ++i) {
    if (position.cells[i] == card) return {Kind::cell, i};
  }
  for (int i = 0; i < std::ssize(position.table); ++i) {
    if (const auto pile = pile_in(position.table[i]); !pile.empty()) return {Kind::column, i, pile};
  }
  if (const auto pile = pile_in(position.waste); !pile.empty()) return {Kind::waste, 0, pile};
  if (const auto pile = pile_in(position.reserve); !pile.empty()) return {Kind::reserve, 0, pile};
  return {position.is_gone(card) ? Kind::home : Kind::talon};
}

/// The last card of each column that has one, from the left.
inline Pile column_tops(const Position& position) {
  Pile tops;
  for (const Pile& column : position.table) {
    if (!column.empty()) tops.push_back(column.back());
  }
  return tops;
}

/// The top card of each home that has one.
inline Pile home_tops(const Shape& shape, const Position& position) {
  Pile tops;
  for (const HomePile& home : homes(shape, position)) {
    if (!home.cards.empty()) tops.push_back(home.cards.back());
  }
  return tops;
}

/// The cards in the cells, from the left.
inline Pile cards_in_cells(const Position& position) {
  Pile cards;
  for (const std::optional<Card> card : position.cells) {
    if (card) cards.push_back(*card);
  }
  return cards;
}

/// The number of the first empty cell or column that the move could fill, or 0 if there is none.
inline int first_empty(const Position& position, Move::Kind kind) {
  const auto number_in = [](const auto& places, const auto& nothing) {
    const auto found = std::find(places.begin(), places.end(), nothing);
    return found == places.end() ? 0 : static_cast<int>(found - places.begin()) + 1;
  };
  return kind == Move::Kind::cell ? number_in(position.cells, std::nullopt)
                                  : number_in(position.table, Pile());
}

/// The index of the column or the cell that a legal move goes to. It must not go home.
inline int destination(const Position& position, Move move) {
  if (move.kind == Move::Kind::onto) return whereabouts(position, move.other).index;
  return (move.place() > 0 ? move.place() : first_empty(position, move.kind)) - 1;
}

}  // namespace cardsmith::patience
