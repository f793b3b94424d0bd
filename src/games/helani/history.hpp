// Reads the picks of a game of Helani's as people type them.
#pragma once

#include <string_view>

#include "cardsmith/helani/game.hpp"

namespace cardsmith::helani {

/// Plays a list of picks, Helani's among them, such as "S10 H10". Cards may have any spelling, and
/// the start card may lead a list played from the opening. Throws std::invalid_argument, naming
/// the pick and the reason, and then leaves the game as it was.
void play_history(Game& game, std::string_view cards);

}  // namespace cardsmith::helani
