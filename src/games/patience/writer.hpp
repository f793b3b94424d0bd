// Boards and answers, as text and as JSON.
#pragma once

#include <string>
#include <string_view>

#include "cardsmith/patience/notation.hpp"
#include "cardsmith/patience/sight.hpp"
#include "cardsmith/patience/solver.hpp"
#include "text/deal_name.hpp"

namespace cardsmith::patience {

/// Any position, in a form that the reader gives back.
void append_board(std::string& out, const Shape& shape, const Position& position,
                  const WideCardSet& unknown = {});
void append_board(std::string& out, const Sight& sight);
/// The same, but FreeCell in progress has fc-solve's form, which version 1 of the links fixed.
std::string board_for_link(const Shape& shape, const Position& position,
                           const WideCardSet& unknown = {});
void append_board_json(std::string& out, const Shape& shape, const Position& position,
                       DealNumber number, const WideCardSet& unknown = {});

/// "won", "lost 3", "lost" or "unknown".
std::string verdict(Outcome outcome);

/// The verdict, and then a line of moves.
void append_answer(std::string& out, const Game& game, const Solution& solution,
                   Notation notation = Notation::cards);
void append_answer_json(std::string& out, const Game& game, const Solution& solution,
                        Notation notation, const text::DealName& name);

}  // namespace cardsmith::patience
