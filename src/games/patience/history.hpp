// A list of moves, as a player types it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/patience/game.hpp"
#include "games/patience/standard_notation.hpp"

namespace cardsmith::patience {

/// One string for each move, though "6H + 7C" and "7H - 8S" are three words.
std::vector<std::string> split_moves(std::string_view typed);

/// Throws IllegalMove with the rule that it breaks.
void play_move(Game& game, const std::string& word, StandardNotation& notation);

/// Plays them all, or none: it throws IllegalMove with the place in the list of the first
/// that is wrong, and the rule that it breaks.
void play_history(Game& game, std::string_view moves);

/// The same, and the notation follows the moves, so that it can write those to come.
void play_history(Game& game, std::string_view moves, StandardNotation& notation);

}  // namespace cardsmith::patience
