// The game that a request is about, and what its player knows of it.
#pragma once

#include <string>

#include "cardsmith/patience/sight.hpp"
#include "games/patience/board.hpp"
#include "games/request.hpp"

namespace cardsmith::patience {

/// A real game is played somewhere else, and its player knows every card that the board names. Any
/// other "??" is a stand-in here, until the request's "named" says what turned up: "25:4C" is for
/// the 25th of `places`.
struct Sitting {
  /// Throws IllegalMove if a move was made before a card in view was named.
  Sitting(const Rules& rules, const games::Json& request);

  /// The cards in play at the start, in the order that a board writes them.
  Pile places() const;
  /// The stand-ins that have come into view.
  WideCardSet to_name() const;
  /// These two require that there are none. The second knows no card before it turned up.
  Sight sight() const { return {game, unknown}; }
  WideCardSet unknown_at_first() const;

  Game game;
  /// The game, and then the moves that were undone.
  Game redone;
  /// The start as a link holds it, before any card was named.
  std::string text;
  bool is_real = false;
  WideCardSet stand_ins;
  /// What the player does not know of the start.
  WideCardSet unknown;

 private:
  Sitting(const Rules& rules, const Board& board, const games::Json& request);
  void name(const std::string& word);

  /// The cards that now lie where the board had "??".
  WideCardSet unwritten_;
};

}  // namespace cardsmith::patience
