// Judges a player's moves by what that player could see.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "cardsmith/patience/advice.hpp"
#include "cardsmith/patience/review.hpp"

namespace cardsmith::patience {

/// A move, and what the player knew before it.
struct Turn {
  Sight sight;
  Move move;
};

/// One for each move so far. `unknown_at_start` is as for `Sight`.
std::vector<Turn> turns_of(const Game& game, const WideCardSet& unknown_at_start);

/// A move beside another that could have been made.
struct Comparison {
  std::size_t turn;  ///< Counts moves from 0.
  Prospect taken;
  Prospect other;

  double loss() const { return other.chance - taken.chance; }
  /// Whether the estimates are too rough to be sure of that loss.
  bool is_trifle() const { return loss() <= 0.005 + 0.1 * other.chance * (1 - taken.chance); }
};

/// The move of one turn beside the advised move, or beside itself if none is advised. It takes a
/// rough look, and then a close one if the move seems to lose more than a trifle.
Comparison beside_advice(const std::vector<Turn>& turns, std::size_t at, Adviser& adviser);

struct Blame {
  /// The other move is one that was no mistake. It is the advised move, if that was none.
  Comparison chances;
  /// Whether the mistake looked about as good as that move, to a player who could not peek.
  bool is_luck;
};

/// For a mistake that `review` found in this game.
Blame blame_for(const Mistake& mistake, const Game& game, const std::vector<Turn>& turns,
                Adviser& adviser, Solver& solver);

/// Of the moves that were made while there were secrets, the one that lost the most chance beside
/// the advised move. Nothing if none lost more than a trifle. It takes a few seconds at most.
std::optional<Comparison> costliest_move(const std::vector<Turn>& turns, Adviser& adviser);

}  // namespace cardsmith::patience
