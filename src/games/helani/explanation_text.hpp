// Explanations and reviews of Helani's game in a terminal.
#pragma once

#include "draw/screen.hpp"
#include "games/helani/explanation.hpp"

namespace cardsmith::helani {

/// The result, the grid, every pick of every turn, and what the tie rule changes.
void show_explanation(draw::Screen& screen, const Explanation& story);

/// Where each pick leads, a line each, with the best marked.
void show_hint(draw::Screen& screen, const std::vector<Pick>& picks);

/// How a game that is over went: the grid, the score, the first mistake and the best line.
void show_ending(draw::Screen& screen, const Game& game, const Review& review);

}  // namespace cardsmith::helani
