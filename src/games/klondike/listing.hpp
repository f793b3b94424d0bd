// What the front ends see of Klondike.
#pragma once

#include "cardsmith/klondike/games.hpp"
#include "games/patience/listing.hpp"

namespace cardsmith::klondike {

inline patience::Listing listing() {
  return {"klondike",
          "Klondike: build on seven columns, and turn up their cards",
          {&rules(1), &rules(3)},
          {"--draw", "1|3", "How many cards each draw turns (default: 3)"},
          &rules()};
}

}  // namespace cardsmith::klondike
