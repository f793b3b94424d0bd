// Looking ahead and looking back in a patience, as plain data for a front end to show.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "cardsmith/patience/solver.hpp"

namespace cardsmith::patience {

/// A legal move, and how the game ends after it with best play.
struct Option {
  Move move;
  Outcome outcome;
};

struct Outlook {
  /// The best line from here. It is `solve_briefly`'s, unless that gave up and the options settle
  /// the game.
  Solution best;
  /// One for each legal move.
  std::vector<Option> options;
};

/// Costs at most one search for each legal move.
Outlook look_ahead(const Game& game, Solver& solver);

/// A move after which the best outcome is worse than before. Both outcomes are proved.
struct Mistake {
  std::size_t turn;  ///< Counts moves from 0, so the move is `game.history()[turn]`.
  Option taken;      ///< Its move is as `Game::as_listed` gives it.
  Option better;
};

struct Review {
  /// From the start of the game.
  Outcome best;
  std::optional<Mistake> first_mistake = {};
  /// How many of the first moves are proved to be no mistake. If there is no `first_mistake` and
  /// these are not all the moves, a search gave up.
  std::size_t sound_moves = 0;
  /// Best play from just before `first_mistake`, or nothing if there is none.
  Moves better_line = {};
};

/// Judges the moves so far. `now` is the outcome from where the game stands. Costs about one search
/// for each time that the number of moves can be halved.
Review review(const Game& game, Outcome now, Solver& solver);

}  // namespace cardsmith::patience
