// What the front ends see of FreeCell.
#pragma once

#include "cardsmith/freecell/games.hpp"
#include "games/patience/listing.hpp"

namespace cardsmith::freecell {

inline patience::Listing listing() {
  return {
      "freecell",
      "FreeCell: build on eight open columns, with a few spare cells",
      "Send every card home, each suit from ace to king, as in AH-home. Build down in alternate "
      "colours, as in 7H-8S. Any card may go to a cell or a space, as in 7H-cell and 7H-space. A "
      "run moves if there is room to move it card by card. You may also type 3a, 12 or ah.",
      {{&rules(1), "There is one cell."},
       {&rules(2), "There are two cells."},
       {&rules(3), "There are three cells."},
       {&rules(4), "There are four cells."}},
      {"--cells", "1|2|3|4", "How many cells there are (default: 4)"},
      3};
}

}  // namespace cardsmith::freecell
