// Explanations and reviews of Helani's game in a terminal.
#pragma once

#include "cardsmith/draw/screen.hpp"
#include "cardsmith/helani/explanation.hpp"

namespace cardsmith::draw {

/// The result, the grid, every pick of every turn, and what the tie rule changes.
void show_explanation(Screen& screen, const helani::Explanation& story);

/// Where each pick leads, a line each, with the best marked.
void show_hint(Screen& screen, const std::vector<helani::Pick>& picks);

/// How a game that is over went: the grid, the score, the first mistake and the best line.
void show_ending(Screen& screen, const helani::Game& game, const helani::Review& review);

}  // namespace cardsmith::draw
