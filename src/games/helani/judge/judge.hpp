// Judges a solution of Helani's game.
#pragma once

#include <optional>

#include "cardsmith/helani/review.hpp"
#include "games/helani/contest/statement.hpp"
#include "games/helani/judge/diagnoser.hpp"
#include "games/helani/judge/shrink.hpp"
#include "games/helani/judge/suite.hpp"
#include "games/helani/judge/trial.hpp"

namespace cardsmith::helani {

/// Where a game went wrong.
struct Slip {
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
  static judge::Bulk bulk_of(const Deal& deal, const Trial& trial);
  Diagnoser diagnoser() { return Diagnoser(solver_); }
  Slip slip_in(const Trial& trial);

 private:
  Rules rules_;
  bool with_ties_;
  Solver solver_;
};

}  // namespace cardsmith::helani
