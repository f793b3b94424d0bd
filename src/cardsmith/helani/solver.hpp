// Exact best play from any position.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "cardsmith/helani/game.hpp"
#include "cardsmith/helani/limits.hpp"

namespace cardsmith::helani {

class Search;

struct Solution {
  /// Of the whole game. Never a dead end when solved from the opening.
  Outcome outcome;
  /// From the start card, with the earliest in pack order of equally good picks at every turn.
  /// When the game is lost whatever the player does, it stops at the cards already laid.
  std::vector<Card> path;
};

/// A card that may be laid, and how the whole game then ends under best play.
struct Pick {
  Card card;
  Outcome outcome;
};

/// Searches games. It keeps its work for as long as it is asked about one deal under one set of
/// rules, so later questions about a game are cheap. Use one solver for each thread.
///
/// A call takes microseconds when Helani's replies are forced, and up to about a fifth of a second
/// when she has choices throughout. It needs about 100 KB of stack, and may throw
/// SearchStopped.
class Solver {
 public:
  explicit Solver(Limits limits = {});
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// The game played out with best play on both sides.
  Solution solve(const Game& game);

  /// The outcome alone, which is a little cheaper.
  Outcome outcome(const Game& game);

  /// The next card of best play, for either side; the earliest allowed if every pick loses.
  /// Throws std::invalid_argument if the game is over.
  Card best_pick(const Game& game);

  /// Each of `game.picks()`, in pack order, with its exact outcome.
  std::vector<Pick> picks(const Game& game);

  /// Positions searched so far. Within a release, the same calls give the same count.
  std::uint64_t nodes() const;

 private:
  std::unique_ptr<Search> search_;
};

/// Solves a deal from its opening with a solver of its own.
Solution solve(const Deal& deal, Rules rules = {});

}  // namespace cardsmith::helani
