#include "cardsmith/tableau/search/weights.hpp"

namespace cardsmith::tableau {

Weights weights_for(const patience::Description& game) {
  if (game.home == patience::Description::Home::suits) {
    return {.not_home = 2,
            .face_down = 10,
            .misfit = 16,
            .other_suit = 8,
            .blocking = 2,
            .on_floor = 10,
            .in_cell = 16,
            .in_waste = 10,
            .in_reserve = 20};
  }
  return {.not_home = 6,
          .face_down = 6,
          .misfit = 6,
          .blocking = 8,
          .blocking_in_run = 4,
          .blocking_suit = 4,
          .on_floor = 8,
          .in_cell = 10,
          .in_talon = 8,
          .in_waste = 10,
          .in_reserve = 10};
}

}  // namespace cardsmith::tableau
