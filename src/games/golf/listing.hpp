// What the front ends see of Golf and its family.
#pragma once

#include "cardsmith/golf/games.hpp"
#include "games/patience/listing.hpp"

namespace cardsmith::golf {

inline constexpr std::string_view kRanksWrap = "A king and an ace are next to each other.";

inline patience::Listing listing() {
  return {"golf",
          "Golf: clear seven columns, one rank up or down at a time",
          "Clear the table. Take a column's last card if it is one rank above or below the "
          "foundation, as in 6S. Or draw the talon's next card to the foundation.",
          {{&rules(Variant::classic), "Only a queen may be taken onto a king."},
           {&rules(Variant::dead_king), "No card may be taken onto a king."},
           {&rules(Variant::relaxed), kRanksWrap}},
          {"--rules", "classic|dead-king|relaxed",
           "What may go on a king: a queen (default), nothing, or an ace too"}};
}

inline patience::Listing tripeaks_listing() {
  return {"tripeaks",
          "TriPeaks: Golf on three peaks",
          "Clear the peaks. Take an uncovered card if it is one rank above or below the "
          "foundation, as in 6S. Or draw the talon's next card to the foundation.",
          {{&tripeaks(), kRanksWrap}}};
}

inline patience::Listing black_hole_listing() {
  return {"black-hole",
          "Black Hole: Golf on 17 fans",
          "Clear the table. Take a fan's last card if it is one rank above or below the "
          "foundation, as in 6S.",
          {{&black_hole(), kRanksWrap}}};
}

inline patience::Listing all_in_a_row_listing() {
  return {"all-in-a-row",
          "All in a Row: Golf, no talon",
          "Clear the table. Start the foundation with any column's last card, as in 6S. Then take "
          "one that is a rank above or below it, and so on.",
          {{&all_in_a_row(), kRanksWrap}}};
}

}  // namespace cardsmith::golf
