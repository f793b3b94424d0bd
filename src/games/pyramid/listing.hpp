// What the front ends see of Pyramid.
#pragma once

#include "cardsmith/pyramid/games.hpp"
#include "games/patience/listing.hpp"

namespace cardsmith::pyramid {

inline patience::Listing listing() {
  return {"pyramid",
          "Pyramid: remove kings, and pairs that total 13",
          "Clear the pyramid. Remove a king, as in KS, or two cards that total 13, as in 6H+7C. An "
          "ace is 1, a jack 11 and a queen 12. Use uncovered cards, the talon's first and the "
          "waste's last. Or draw from the talon to the waste, and redeal when it is empty.",
          {{&rules(1), "There is one pass through the talon."},
           {&rules(2), "There are two passes through the talon."},
           {&rules(3), "There are three passes through the talon."}},
          {"--passes", "1|2|3", "How many times you may go through the talon (default: 3)"},
          2};
}

}  // namespace cardsmith::pyramid
