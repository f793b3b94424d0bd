// Looking back over a game, as plain data for a front end to show.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "cardsmith/helani/solver.hpp"

namespace cardsmith::helani {

struct Turn {
  Side side;
  Card taken;
  std::vector<Pick> picks;  ///< All that were allowed, `taken` among them, in pack order.
};

/// A pick of the player's that made the outcome worse.
struct Mistake {
  std::size_t turn;  ///< Counts picks from 0, so the card is `game.path()[turn + 1]`.
  Pick taken;
  Pick better;  ///< The best there was.
};

struct Review {
  Solution best;  ///< From the opening.
  std::optional<Mistake> first_mistake;
  Total ideal;       ///< See `ideal_total`.
  double score = 0;  ///< See `score`.
};

/// Judges the picks so far under the game's own rules. The game need not be over. Costs a few
/// searches.
Review review(const Game& game, Solver& solver);

/// The value of every pick of every turn so far, less the first `skipped`. Costs one
/// `Solver::picks` a turn.
std::vector<Turn> review_turns(const Game& game, Solver& solver, std::size_t skipped = 0);

/// Whether a pick of the player's avoids a dead end, and none of `picks` beats it.
bool is_best(const Pick& pick, const std::vector<Pick>& picks);

/// The first mistake alone. Only the picks taken are searched.
std::optional<Mistake> first_mistake(const Game& game, Solver& solver);

/// What a player can hold the game to without knowing Helani's tie rule: the answer under
/// `Ties::worst`, against the same opponent. Costs one search.
Total ideal_total(const Deal& deal, Rules rules, Solver& solver);

/// The contest's score from 0 to 100: min(1, (S - cost + ideal cost) / S) * 100, where S is the
/// cost of the whole pack. An unfinished game scores 0. Exactly 100 only at the ideal cost or
/// below.
double score(const Game& game, Total ideal);

}  // namespace cardsmith::helani
