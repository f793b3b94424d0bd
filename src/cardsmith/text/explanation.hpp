// All that an explanation of Helani's game says, as plain data.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "cardsmith/helani/review.hpp"

namespace cardsmith::text {

struct TieAnswer {
  helani::Ties ties;
  helani::Solution solution;
};

struct Explanation {
  /// Played out with best play, to the end card or to a dead end.
  helani::Game game;
  /// How many of its picks had been made already.
  std::size_t given = 0;
  /// The first mistake among those.
  std::optional<helani::Mistake> mistake = {};
  /// Every turn after them.
  std::vector<helani::Turn> turns = {};
  /// The answer under each tie rule that allows the given picks. Empty unless they differ.
  std::vector<TieAnswer> by_ties = {};
};

/// Explains the rest of a game. Costs one `Solver::picks` a turn, and one search a tie rule.
Explanation explain(const helani::Game& game, helani::Solver& solver);

/// "worst", "first" or "last".
const char* name(helani::Ties ties);

}  // namespace cardsmith::text
