// What the front ends see of Klondike.
#pragma once

#include "cardsmith/klondike/games.hpp"
#include "games/patience/words.hpp"
#include "games/tableau/words.hpp"

namespace cardsmith::klondike {

inline patience::Listing listing() {
  return {"klondike",
          "Klondike: the classic solitaire, with seven columns and cards to turn up",
          "Send every card home.",
          [](const auto& settings) { return &rules(settings[0]); },
          tableau::words_of,
          {patience::draw_option({1, 3}, 3)}};
}

}  // namespace cardsmith::klondike
