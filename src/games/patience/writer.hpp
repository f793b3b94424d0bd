// Boards and answers, as text and as JSON.
#pragma once

#include <string>
#include <string_view>

#include "cardsmith/patience/solver.hpp"

namespace cardsmith::patience {

/// Both are for a position in which no move has been made.
void append_board(std::string& out, const Shape& shape, const Position& position);
void append_board_json(std::string& out, const Shape& shape, const Position& position,
                       DealNumber number);

/// "won", "lost 3", "lost" or "unknown".
std::string verdict(const Solution& solution);

/// The verdict, and then a line of moves.
void append_answer(std::string& out, const Solution& solution);
void append_answer_json(std::string& out, const Solution& solution, std::string_view label);

}  // namespace cardsmith::patience
