// Boards and answers, as text and as JSON.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "cardsmith/patience/solver.hpp"

namespace cardsmith::patience {

/// Any position that the reader gives: a deal, or a game of FreeCell in progress.
void append_board(std::string& out, const Shape& shape, const Position& position);
/// For a position in which no move has been made.
void append_board_json(std::string& out, const Shape& shape, const Position& position,
                       DealNumber number);

/// "won", "lost 3", "lost" or "unknown".
std::string verdict(Outcome outcome);

/// Called once for each move of a line, in order.
using Spell = std::function<std::string(Move)>;
inline std::string by_cards(Move move) { return to_string(move); }

/// The verdict, and then a line of moves.
void append_answer(std::string& out, const Solution& solution, const Spell& spell = by_cards);
void append_answer_json(std::string& out, const Solution& solution, std::string_view label,
                        const Spell& spell = by_cards);

}  // namespace cardsmith::patience
