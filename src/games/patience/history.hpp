// A list of moves, as a player types it.
#pragma once

#include <stdexcept>
#include <string_view>
#include <vector>

#include "games/patience/typed_move.hpp"

namespace cardsmith::patience {

/// Plays a list that may come in several parts.
///
/// In the catalog notation a move to a space takes the longest run that can go. But Microsoft's
/// FreeCell moves one card more than there are empty cells, at most, and many solutions were made
/// with it. So it follows both readings, for as long as each is legal.
class Replay {
 public:
  Replay(Game game, Notation notation);

  /// Throws IllegalMove with the place in the game of the first move that is wrong, and the rule
  /// that it breaks.
  void play(const TypedMoves& moves);
  /// By the first reading, unless only the second has won.
  const Game& game() const;

 private:
  struct Reading {
    Game game;
    bool is_microsofts;
  };

  IllegalMove placed(const IllegalMove& illegal) const;

  Notation notation_;
  std::vector<Reading> readings_;
  /// For the error: where the list began, and its words so far.
  std::size_t moves_before_;
  TypedMoves words_;
};

/// Plays them all, or none, and throws as `Replay` does.
void play_history(Game& game, const TypedMoves& moves, Notation notation = Notation::cards);
inline void play_history(Game& game, std::string_view moves, Notation notation = Notation::cards) {
  play_history(game, split_moves(moves), notation);
}

/// What to throw when a move of --after is illegal in the deal with this name.
std::runtime_error bad_move_after(std::string_view deal, const IllegalMove& refusal);

}  // namespace cardsmith::patience
