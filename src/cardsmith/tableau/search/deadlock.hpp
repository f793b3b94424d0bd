// Proves with no search that some cards block each other for ever.
#pragma once

#include "cardsmith/tableau/search/deal.hpp"

namespace cardsmith::tableau {

/// Plays a harmless game, in which no move takes anything away. A card that is once uncovered takes
/// any number of guests, and may itself go on or go home at any later time. The cards beside the
/// table are all free, and one space holds every king. Each real move is also a move of that game,
/// so a card that never moves there never moves at all.
///
/// With a cell, or a space that takes every card, that game is always won. And it must know each
/// card by its face, so it proves nothing where cards repeat or twins are mixed.
///
/// Gives whether more than so many cards must be left.
bool is_deadlocked(const Deal& deal, const State& state, int most_left = 0);

}  // namespace cardsmith::tableau
