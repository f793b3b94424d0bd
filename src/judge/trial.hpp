// A solution's run on one case, as judged.
#pragma once

#include <cstddef>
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

/// How much there is to read in a failure.
struct Bulk {
  std::size_t steps;       ///< Such as decks, or cards played.
  std::size_t digits = 0;  ///< In a number, on average.
};

/// Whether the solution fails on this input too. To cut a search short, say no from then on.
template <class Input>
using StillFails = std::function<bool(const Input&)>;

}  // namespace cardsmith::judge
