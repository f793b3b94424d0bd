// Reads the picks of a game of Helani's as people type them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/helani/game.hpp"

namespace cardsmith::text {

/// The words, split as in a file of deals and made printable. A `#` starts no comment.
std::vector<std::string> split_words(std::string_view typed);

/// Plays a list of picks, Helani's among them, such as "S10 H10". Cards may have any spelling, and
/// the start card may lead a list played from the opening. Throws std::invalid_argument, naming
/// the pick and the reason, and then leaves the game as it was.
void play_history(helani::Game& game, std::string_view cards);

}  // namespace cardsmith::text
