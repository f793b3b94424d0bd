// What makes a position look far from a win. These only order the search, and prove nothing.
#pragma once

#include "cardsmith/patience/description.hpp"

namespace cardsmith::tableau {

/// Each is the cost of one card that is like this.
struct Weights {
  int not_home = 0;
  int face_down = 0;
  /// It does not fit on the card under it; or it does, but has another suit.
  int misfit = 0;
  int other_suit = 0;
  /// It lies above a lower card, as a misfit or as part of a run; or above one of its own suit.
  int blocking = 0;
  int blocking_in_run = 0;
  int blocking_suit = 0;
  /// It starts a column.
  int on_floor = 0;
  int in_cell = 0;
  int in_talon = 0;
  int in_waste = 0;
  int in_reserve = 0;
};

Weights weights_for(const patience::Description& game);

}  // namespace cardsmith::tableau
