// What the front ends see of FreeCell.
#pragma once

#include "cardsmith/freecell/games.hpp"
#include "games/patience/words.hpp"
#include "games/tableau/words.hpp"

namespace cardsmith::freecell {

inline patience::Listing listing() {
  return {"freecell",
          "FreeCell: sort eight open columns, with spare cells to help",
          "Send every card home.",
          [](const auto& settings) { return &rules(settings[0]); },
          tableau::words_of,
          {patience::cells_option({1, 2, 3, 4}, 4)}};
}

}  // namespace cardsmith::freecell
