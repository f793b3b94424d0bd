// The layout as the page needs it: every card is in one stack, so that it can glide to another.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/patience/web/sitting.hpp"

namespace cardsmith::patience {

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
  };

  Role role;
  /// No two are alike, and a stack keeps its name for the whole game.
  std::string name;
  /// As in a Slot, with -1 for the row of trays above the table.
  int x;
  int y = -1;
  /// The top card is last.
  Pile cards = {};
  /// Which column or cell it is, or the index of its suit.
  int index = 0;
  bool is_covered = false;
};

struct Stacks {
  explicit Stacks(const Sitting& sitting);

  /// Throws std::invalid_argument if there is none.
  const Stack& named(std::string_view name) const;
  const Stack& holding(Card card) const;

  /// The trays from left to right, and then the table.
  std::vector<Stack> all;
  /// As in a Layout and its Band.
  int width;
  int depth;
  CardSet hidden;
};

}  // namespace cardsmith::patience
