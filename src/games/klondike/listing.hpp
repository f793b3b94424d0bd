// What the front ends see of Klondike.
#pragma once

#include "cardsmith/klondike/games.hpp"
#include "games/patience/listing.hpp"

namespace cardsmith::klondike {

inline patience::Listing listing() {
  return {
      "klondike",
      "Klondike: build on seven columns, and turn up their cards",
      "Send every card home, each suit from ace to king, as in AH-home. Build down in alternate "
      "colours, as in 7H-8S, which moves all that lies on 7H. Only a king fills a space, as in "
      "KS-space. Or draw, and play the waste's last card, and redeal as often as you like.",
      {{&rules(1), "Each draw turns one card."}, {&rules(3), "Each draw turns three cards."}},
      {"--draw", "1|3", "How many cards each draw turns (default: 3)"},
      1};
}

}  // namespace cardsmith::klondike
