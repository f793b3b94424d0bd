// A solution's run on one case, as judged.
#pragma once

#include "judge/run.hpp"

namespace cardsmith::judge {

/// All it takes to run a solution.
struct Contestant {
  const Launcher& launcher;
  Program program;
  Limits limits;
};

struct Trial {
  Run run;
  Ruling ruling;
  double score = 0;  ///< From 0 to 100.
};

}  // namespace cardsmith::judge
