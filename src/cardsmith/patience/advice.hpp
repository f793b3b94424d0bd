// Advice that does not peek.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "cardsmith/patience/sight.hpp"
#include "cardsmith/patience/solver.hpp"

namespace cardsmith::patience {

/// A legal move, and the chance of a win for a player who makes it and then follows the advice.
struct Prospect {
  Move move;
  double chance;
  /// If so, the chance is exactly 0 or 1. If not, it is an estimate.
  bool is_proved;

  friend bool operator==(const Prospect&, const Prospect&) = default;
};

struct Advice {
  /// Nothing if the game is over, or if no move is of any use.
  std::optional<Move> move;
  /// One for each legal move, with the best first.
  std::vector<Prospect> options;

  friend bool operator==(const Advice&, const Advice&) = default;
};

/// Its answers depend only on the sight, the seed and the solver's limits, and are the same on
/// every machine. A player who follows them never comes to the same position twice. Where the sight
/// has no secrets, the solver gives them.
///
/// It keeps its work, so the next answer in a game comes sooner. Each thread needs its own.
/// Every function throws std::invalid_argument if the sight has a card to name, or other rules.
class Adviser {
 public:
  /// The solver must outlive it.
  Adviser(const Rules& rules, Solver& solver, std::uint64_t seed = 1);
  Adviser(const Adviser&) = delete;
  Adviser& operator=(const Adviser&) = delete;
  ~Adviser();

  /// Takes up to about a second.
  Advice advise(const Sight& sight);
  /// Only its move, which is much quicker.
  std::optional<Move> choose(const Sight& sight);
  /// Only one of its options. With a `share` below 1, it takes that part of the time and is
  /// rougher.
  Prospect judge(const Sight& sight, Move move, double share = 1);

  /// Follows the advice until there is none. The adviser sees each card only as it turns up. Once
  /// there are no secrets, it plays the solver's line. Gives `unknown` only if that search gave up.
  Result play_to_end(Game& game, const WideCardSet& unknown_at_start);
  Result play_to_end(Game& game) {
    return play_to_end(game, unseen_cards(game.rules().shape(), game.start()));
  }

 private:
  class Mind;

  std::unique_ptr<Mind> mind_;
};

}  // namespace cardsmith::patience
