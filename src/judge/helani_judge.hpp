// Judges a solution of Helani's game.
#pragma once

#include <optional>

#include "cardsmith/helani/review.hpp"
#include "contest/helani/statement.hpp"
#include "judge/helani_suite.hpp"
#include "judge/shrink.hpp"
#include "judge/trial.hpp"

namespace cardsmith::judge {

struct HelaniTrial : Trial {
  /// As far as it was legal, and under `Ties::worst`: a solution is not told the real rule.
  helani::Game game;
  helani::Total ideal;
};

/// Where a game went wrong.
struct Diagnosis {
  /// The first legal pick that made the outcome worse.
  std::optional<helani::Mistake> mistake;
  /// If there was none and the game broke off: the pick that was due.
  std::optional<helani::Pick> due;
};

class HelaniJudge {
 public:
  using Input = helani::Deal;
  using Result = HelaniTrial;
  static constexpr Limits kLimits{1, 256};

  /// There must be an opponent. `with_ties` says whether a solution is expected to cope with them.
  HelaniJudge(helani::Rules rules, bool with_ties) : rules_(rules), with_ties_(with_ties) {}

  HelaniTrial try_on(const Contestant& contestant, const helani::Deal& deal);
  helani::Deal simplify(const helani::Deal& deal, const HelaniTrial& /*trial*/,
                        const StillFails<helani::Deal>& still_fails) const {
    return shrink(deal, with_ties_ && contest::has_ties(deal), still_fails);
  }
  Diagnosis diagnose(const HelaniTrial& trial);

 private:
  helani::Rules rules_;
  bool with_ties_;
  helani::Solver solver_;
};

}  // namespace cardsmith::judge
