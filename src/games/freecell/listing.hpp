// What the front ends see of FreeCell.
#pragma once

#include "cardsmith/freecell/games.hpp"
#include "games/patience/words.hpp"
#include "games/tableau/listing.hpp"

namespace cardsmith::freecell {

inline patience::Listing listing() {
  patience::Listing game = tableau::listing("freecell", rules().shape().description);
  game.line = "sort eight open columns, with spare cells to help";
  game.is_featured = true;
  game.option_called("cells").feature({1, 2, 3, 4}, "{} cell", "{} cells", patience::cells_note);
  game.has_microsoft_deals = true;
  return game;
}

}  // namespace cardsmith::freecell
