// FreeCell's standard notation, for notation.hpp to call. Not installed.
#pragma once

#include "cardsmith/patience/notation.hpp"

namespace cardsmith::patience {

/// Requires `is_standard_move`. Throws IllegalMove if it names no card; the rules judge the rest.
Move read_standard(const Game& game, std::string_view word, Notation notation);

/// Requires a legal move. Gives nothing if the notation has no name for one of its places.
std::optional<std::string> write_standard(const Game& game, Move move, Notation notation);

/// A move home that the catalog notation leaves out: of an ace, a two, or a card with no card left
/// to go on it. That is the rule of Microsoft's FreeCell.
std::optional<Move> safe_move_home(const Game& game);

}  // namespace cardsmith::patience
