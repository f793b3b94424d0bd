// What the front ends see of Pyramid.
#pragma once

#include "cardsmith/pyramid/games.hpp"
#include "games/patience/listing.hpp"

namespace cardsmith::pyramid {

inline patience::Listing listing() {
  return {"pyramid",
          "Pyramid: remove kings, and pairs that total 13",
          {&rules(1), &rules(2), &rules(3)},
          {"--passes", "1|2|3", "How many times you may go through the talon (default: 3)"},
          &rules()};
}

}  // namespace cardsmith::pyramid
