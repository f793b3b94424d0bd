// Names the misreading behind a solution's picks, by playing the deals under each.
#pragma once

#include "cardsmith/helani/solver.hpp"
#include "games/helani/judge/trial.hpp"
#include "judge/diagnosis.hpp"

namespace cardsmith::helani {

class Diagnoser {
 public:
  /// The solver must outlive this.
  explicit Diagnoser(Solver& solver);

  /// Every trial of one solution must be heard before any is explained.
  void hear(const Deal& deal, const Trial& trial);
  judge::Diagnosis explain(const Trial& failure) const;

 private:
  Solver& solver_;
  judge::Suspects suspects_;
  bool has_picked_ = false;
  bool has_erred_ = false;
};

}  // namespace cardsmith::helani
