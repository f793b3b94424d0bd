// FreeCell's standard notation, which names places and not cards: "3a 12 ah 13v2".
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "cardsmith/patience/game.hpp"

namespace cardsmith::patience {

/// The rules fill the first space or empty cell, but a player may choose any. So this follows one
/// game, and remembers which of the position's columns and cells each of the player's names means.
/// It must be given every move, before the move is made.
class StandardNotation {
 public:
  /// Whether the word has the form of such a move.
  static bool spells(std::string_view word);

  /// Requires that form. Throws IllegalMove if the word names no card; the rules judge the rest.
  Move read(std::string_view word, const Position& position);
  /// Requires a legal move.
  std::string write(Move move, const Position& position);

 private:
  static constexpr std::string_view kNames = "12345678abcd";

  /// The place must be empty. From now on its name means the place that the rules fill next.
  void fill(std::size_t name, const Position& position);
  Pile cards_at(std::size_t name, const Position& position) const;

  /// For each name, a column or, from 8 up, a cell.
  std::array<std::size_t, kNames.size()> places_{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
};

}  // namespace cardsmith::patience
