// The words that the terminal and the diagrams share.
#pragma once

#include <span>
#include <string>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/helani/review.hpp"

namespace cardsmith::helani {

/// A sentence on where the game stands.
std::string describe(const Game& game, Spelling spell = suit_first);

/// A sentence on how Helani picks, and another if the start card counts.
std::string describe(Rules rules);

/// Two sentences: the pick, and the one that was better.
std::string describe(const Mistake& mistake);

/// "D10 S10 H10".
std::string listed(std::span<const Card> cards);

}  // namespace cardsmith::helani
