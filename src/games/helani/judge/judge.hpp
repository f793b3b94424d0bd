// Judges a solution of Helani's game.
#pragma once

#include <optional>

#include "cardsmith/helani/review.hpp"
#include "games/helani/contest/statement.hpp"
#include "games/helani/judge/shrink.hpp"
#include "games/helani/judge/suite.hpp"
#include "judge/trial.hpp"

namespace cardsmith::helani {

struct Trial : judge::Trial {
  /// As far as it was legal, and under `Ties::worst`: a solution is not told the real rule.
  Game game;
  Total ideal;
};

/// Where a game went wrong.
struct Diagnosis {
  /// The first legal pick that made the outcome worse.
  std::optional<Mistake> mistake;
  /// If there was none and the game broke off: the pick that was due.
  std::optional<Pick> due;
};

class Judge {
 public:
  using Input = Deal;
  using Result = Trial;

  /// There must be an opponent. `with_ties` says whether a solution is expected to cope with them.
  Judge(Rules rules, bool with_ties) : rules_(rules), with_ties_(with_ties) {}

  Trial try_on(const judge::Contestant& contestant, const Deal& deal);
  Deal simplify(const Deal& deal, const Trial& /*trial*/,
                const judge::StillFails<Deal>& still_fails) const {
    return shrink(deal, with_ties_ && contest::has_ties(deal), still_fails);
  }
  Diagnosis diagnose(const Trial& trial);

 private:
  Rules rules_;
  bool with_ties_;
  Solver solver_;
};

}  // namespace cardsmith::helani
