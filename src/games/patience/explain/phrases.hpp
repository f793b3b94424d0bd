// The words that the terminal, the figures and the checks of a manuscript share.
#pragma once

#include <string>

#include "cardsmith/patience/review.hpp"

namespace cardsmith::patience {

inline const char* name_of_line(const Game& game, const Solution& found) {
  const bool is_best = found.result == Result::lost ||
                       (game.rules().finds_best_line() && found.shortage == Shortage::none);
  return is_best ? "The best line" : "A line that wins";
}

/// A sentence on how the game ends with best play from where it stands.
std::string describe(const Game& game, Outcome outcome);

/// Sentences on the move, what it cost, and a better one.
std::string describe(const Game& game, const Mistake& mistake, Spelling spell = rank_first);

/// Sentences on the moves so far, or nothing if there are none. `now` is the outcome after them.
std::string describe(const Game& game, Outcome now, const Review& review,
                     Spelling spell = rank_first);

}  // namespace cardsmith::patience
