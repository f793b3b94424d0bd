// The whole story of a game, as plain data for a front end to show.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "cardsmith/clock/play.hpp"

namespace cardsmith::clock {

struct Move {
  Rank from;  ///< The pile whose top card was turned.
  Card card;  ///< That card. It goes face up under the pile of its own rank.
};

struct Trace {
  Result result;
  std::vector<Move> moves;
  /// The count of moves up to the fourth king. The relaxed draw, if any, is the next one.
  int classic_moves = 0;
  /// What each pile, by `index(rank)`, still hides at the end, top card first.
  std::array<std::vector<Card>, kRanks> face_down;
  /// Why the classic game was lost: rings of piles in which each bottom card names the next pile.
  /// Each starts at its earliest hour. There are none exactly when the classic game is won.
  std::vector<std::vector<Rank>> loops;
  /// Under the relaxed rules, where each possible draw leads, by hour.
  std::vector<Result> draws;
};

/// Traces the game that `solve` plays, at about the same cost.
Trace trace(const Deck& deck, Rules rules = Rules::classic);

/// Traces the relaxed game with a chosen draw. Throws std::invalid_argument if that pile has no
/// card face down after the fourth king.
Trace trace_with_draw(const Deck& deck, Rank draw);

}  // namespace cardsmith::clock
