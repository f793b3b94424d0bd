// A position as it was written, which may not name all its cards.
#pragma once

#include "cardsmith/patience/sight.hpp"

namespace cardsmith::patience {

struct Board {
  /// Each "??" has been given a card that the board does not name.
  Position position = {};
  /// If it has a "??" in play: all the cards that it does not name.
  WideCardSet unnamed = {};
  /// Whether it says that the talon has been gone through.
  bool is_redealt = false;

  /// What its player does not know. A board with "??" says so itself. Any other names even the
  /// cards that the player has never seen.
  WideCardSet unknown(const Shape& shape) const {
    if (!unnamed.empty()) return unnamed;
    WideCardSet cards = unseen_cards(shape, position);
    for (const Card card : is_redealt ? position.talon : Pile()) cards.set(card, false);
    return cards;
  }
};

}  // namespace cardsmith::patience
