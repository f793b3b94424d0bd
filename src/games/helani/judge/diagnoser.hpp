// Names the misreading behind a solution's picks, by playing the deals under each.
#pragma once

#include <vector>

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
  bool has_lead() const { return suspects_.has_lead(); }
  judge::Diagnosis explain(const Trial& failure) const;

 private:
  Solver& solver_;
  judge::Suspects suspects_;
  std::vector<Game> unchecked_;  ///< A right solution is never compared with the misreadings.
  bool has_failed_ = false;
  bool has_picked_ = false;
  bool has_erred_ = false;
};

}  // namespace cardsmith::helani
