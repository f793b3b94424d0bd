// Any patience the slow, obvious way: it visits every position that legal moves reach.
#pragma once

#include <cstddef>
#include <optional>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/patience/game.hpp"

namespace cardsmith::testing {

/// CARDSMITH_ROUNDS=100 makes the tests that ask for this a hundred times longer.
int rounds();

struct PlainBest {
  int left;
  /// The most cards that the talon can still hold, with so few left.
  std::size_t talon;
};

/// Nothing if there are more positions than that. The position is not validated, so it may have
/// fewer columns than the game.
std::optional<PlainBest> plain_best(const patience::Rules& rules, const patience::Position& start,
                                    std::size_t most_positions);
inline std::optional<PlainBest> plain_best(const patience::Game& game, std::size_t most_positions) {
  return plain_best(game.rules(), game.position(), most_positions);
}

/// The fewest moves that win, or nothing if none do. The game must be small.
std::optional<std::size_t> plain_shortest(const patience::Game& game);

/// Makes up to so many legal moves, and draws only one time in four if it has a choice.
void play_at_random(patience::Game& game, Random& random, int moves);

}  // namespace cardsmith::testing
