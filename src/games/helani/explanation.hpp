// All that an explanation of Helani's game says, as plain data.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "cardsmith/helani/review.hpp"

namespace cardsmith::helani {

struct TieAnswer {
  Ties ties;
  Solution solution;
};

struct Explanation {
  /// Played out with best play, to the end card or to a dead end.
  Game game;
  /// How many of its picks had been made already.
  std::size_t given = 0;
  /// The first mistake among those.
  std::optional<Mistake> mistake = {};
  /// Every turn after them.
  std::vector<Turn> turns = {};
  /// The answer under each tie rule that allows the given picks. Empty unless they differ.
  std::vector<TieAnswer> by_ties = {};
};

/// Explains the rest of a game. Costs one `Solver::picks` a turn, and one search a tie rule.
Explanation explain(const Game& game, Solver& solver);

/// The same picks under another tie rule, unless Helani would then have played otherwise.
std::optional<Game> with_ties(const Game& game, Ties ties);

}  // namespace cardsmith::helani
