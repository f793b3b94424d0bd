// What the front ends see of FreeCell.
#pragma once

#include "cardsmith/freecell/games.hpp"
#include "games/patience/listing.hpp"

namespace cardsmith::freecell {

inline patience::Listing listing() {
  return {"freecell",
          "FreeCell: build on eight open columns, with a few spare cells",
          {&rules(1), &rules(2), &rules(3), &rules(4)},
          {"--cells", "1|2|3|4", "How many cells there are (default: 4)"},
          &rules()};
}

}  // namespace cardsmith::freecell
