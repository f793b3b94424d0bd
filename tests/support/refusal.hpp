// What the rules of a patience say to a list of moves, on deal 1.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "games/patience/history.hpp"

namespace cardsmith::testing {

/// Empty if they are legal.
inline std::string refusal_of(const patience::Rules& rules, const std::string& moves) {
  patience::Game game(rules, 1);
  try {
    play_history(game, moves);
    return "";
  } catch (const std::invalid_argument& refusal) {
    EXPECT_EQ(game.position(), game.start());
    return refusal.what();
  }
}

inline void expect_refusals(const patience::Rules& rules,
                            const std::vector<std::pair<std::string, std::string>>& examples) {
  for (const auto& [moves, refusal] : examples) EXPECT_EQ(refusal_of(rules, moves), refusal);
}

inline std::string draws(int count) {
  std::string moves;
  for (int i = 0; i < count; ++i) moves += "draw ";
  return moves;
}

}  // namespace cardsmith::testing
