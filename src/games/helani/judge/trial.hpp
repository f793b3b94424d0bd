// A solution's run on one deal of Helani's game.
#pragma once

#include "cardsmith/helani/game.hpp"
#include "judge/trial.hpp"

namespace cardsmith::helani {

struct Trial : judge::Trial {
  /// As far as it was legal, and under `Ties::worst`: a solution is not told the real rule.
  Game game;
  Total ideal;
};

}  // namespace cardsmith::helani
