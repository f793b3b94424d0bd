// The words that the terminal and the diagrams share.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cardsmith/clock/trace.hpp"
#include "cardsmith/helani/review.hpp"

namespace cardsmith::draw {

/// "7 o'clock", or "the centre".
std::string pile_name(Rank pile);

/// "Lost: 44 of 52 cards exposed, the last KD."
std::string describe(const clock::Result& result);

/// A sentence on where the game stands.
std::string describe(const helani::Game& game);

/// A sentence on how Helani picks, and another if the start card counts.
std::string describe(helani::Rules rules);

/// Two sentences: the pick, and the one that was better.
std::string describe(const helani::Mistake& mistake);

/// "D10 S10 H10".
std::string listed(std::span<const Card> cards);

}  // namespace cardsmith::draw
