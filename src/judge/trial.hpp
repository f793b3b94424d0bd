// A solution's run on one case, as judged.
#pragma once

#include <functional>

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

/// Whether the solution fails on this input too. To cut a search short, say no from then on.
template <class Input>
using StillFails = std::function<bool(const Input&)>;

}  // namespace cardsmith::judge
