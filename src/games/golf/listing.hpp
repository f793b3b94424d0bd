// What the front ends see of Golf.
#pragma once

#include "cardsmith/golf/games.hpp"
#include "games/patience/listing.hpp"

namespace cardsmith::golf {

inline patience::Listing listing() {
  return {"golf",
          "Golf: clear seven columns, one rank up or down at a time",
          {&rules(Variant::classic), &rules(Variant::dead_king), &rules(Variant::relaxed)},
          {"--rules", "classic|dead-king|relaxed",
           "What may go on a king: a queen (default), nothing, or an ace too"}};
}

}  // namespace cardsmith::golf
