// Moves that a line does not need, and moves that need no thought. Not installed.
#pragma once

#include "cardsmith/patience/game.hpp"

namespace cardsmith::patience {

/// Whether a legal move only changes which cell or which column holds the same cards.
bool changes_nothing(const Game& game, Move move);

/// The lowest card that can go home, if any can.
std::optional<Move> next_move_home(const Rules& rules, const Position& position);

/// Those moves, one after another, until there is none.
Moves all_moves_home(const Rules& rules, Position position);

/// A legal line that leaves no more cards than this one, and from which no move can be left out. A
/// win ends with `all_moves_home` as soon as that wins.
Moves tidied(const Rules& rules, const Position& start, Moves line);

}  // namespace cardsmith::patience
