// Boards and answers, as text and as JSON.
#pragma once

#include <string>
#include <string_view>

#include "cardsmith/patience/notation.hpp"
#include "cardsmith/patience/solver.hpp"

namespace cardsmith::patience {

/// Any position that the reader gives: a deal, or an open game in progress.
void append_board(std::string& out, const Shape& shape, const Position& position);
/// For a position in which no move has been made.
void append_board_json(std::string& out, const Shape& shape, const Position& position,
                       DealNumber number);

/// "won", "lost 3", "lost" or "unknown".
std::string verdict(Outcome outcome);

/// The verdict, and then a line of moves.
void append_answer(std::string& out, const Game& game, const Solution& solution,
                   Notation notation = Notation::cards);
void append_answer_json(std::string& out, const Game& game, const Solution& solution,
                        Notation notation, std::string_view label);

}  // namespace cardsmith::patience
