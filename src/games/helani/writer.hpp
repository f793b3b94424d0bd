// The deals and answers of Helani's game as text. Each `append` ends its lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cardsmith/helani/solver.hpp"
#include "text/deal_name.hpp"

namespace cardsmith::helani {

/// The statement's two lines: cards and cost, then the path. The solution must be no dead end.
void append_answer(std::string& out, const Solution& solution);
void append_answer_json(std::string& out, const Solution& solution, const text::DealName& name);

/// The statement's five lines.
void append_deal(std::string& out, const Deal& deal);
void append_deal_json(std::string& out, const Deal& deal, std::uint64_t number);

/// "worst", "first" or "last".
const char* name(Ties ties);
/// "player" or "helani".
const char* name(Side side);

/// "4 cards, cost 67", or "a dead end".
std::string describe(const Outcome& outcome);

}  // namespace cardsmith::helani
