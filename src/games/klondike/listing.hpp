// What the front ends see of Klondike.
#pragma once

#include "cardsmith/klondike/games.hpp"
#include "games/patience/words.hpp"
#include "games/tableau/listing.hpp"

namespace cardsmith::klondike {

inline patience::Listing listing() {
  patience::Listing game = tableau::listing("klondike", rules().shape().description);
  game.line = "the classic solitaire, with seven columns and cards to turn up";
  game.is_featured = true;
  game.option_called("draw").feature({1, 3}, "Draw {}", "Draw {}", patience::draw_note);
  return game;
}

}  // namespace cardsmith::klondike
