// Where a game's cards are shown. The terminal, the figures and the page all draw this.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cardsmith/patience/game.hpp"

namespace cardsmith::patience {

/// Every card is in one stack, so that on the page it can glide to another.
struct Stack {
  enum class Role : std::uint8_t {
    column,
    place,  ///< Of one card, in a game with rows.
    cell,
    home,
    foundation,
    talon,
    turner,  ///< Draws and redeals, where the talon's top card is itself in play.
    waste,
    removed,
    reserve,
  };

  Role role;
  /// No two are alike, and a stack keeps its name for the whole game.
  std::string name;
  /// In half cards.
  int x;
  /// Its row, or -1 for a tray above the table.
  int y = -1;
  /// The top card is last.
  Pile cards = {};
  /// Which column or cell it is, or the index of its suit.
  int index = 0;
  bool is_covered = false;
};

struct Layout {
  explicit Layout(const Game& game);

  const Shape& shape;
  /// The trays from left to right, and then the table.
  std::vector<Stack> stacks;
  /// In half cards. The trays may be wider than the table.
  int table_width = 0;
  int width = 0;
  /// In cards. Where cards keep their places it does not shrink as they go.
  int depth = 1;
  /// How many cards have left the game, other than those at home and a foundation's top.
  int gone = 0;
  /// If a terminal should name them, for a player who remembers.
  Pile listed_as_gone;
  int pass = 1;
  Rank base = Rank::ace;
  /// What a player cannot see, and those of them that are on the table.
  WideCardSet hidden;
  WideCardSet face_down;
};

}  // namespace cardsmith::patience
