// What one game of Helani's takes from the contest submission.
#pragma once

#include <cstdint>
#include <ctime>

#include "cardsmith/helani/game.hpp"
#include "cardsmith/helani/player.hpp"

namespace cardsmith::bench {

struct Effort {
  std::uint64_t nodes;
  double milliseconds;  ///< Of processor time.
};

/// Of equally expensive cards, Helani takes the first.
inline Effort play_whole_game(const helani::Deal& deal, const helani::Limits& limits = {}) {
  const std::clock_t began = std::clock();
  helani::Player player(deal, {}, limits);
  for (helani::Game game(deal); game.status() == helani::Status::playing;) {
    game.play(game.turn() == helani::Side::player ? player.reply(game.path().back())
                                                  : game.picks().first());
  }
  return {player.nodes(), 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC};
}

}  // namespace cardsmith::bench
