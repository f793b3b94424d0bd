// The deals and answers of Helani's game as text. Each function ends its lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cardsmith/helani/solver.hpp"

namespace cardsmith::text {

/// The statement's two lines: cards and cost, then the path. The solution must be no dead end.
void append_answer(std::string& out, const helani::Solution& solution);
void append_answer_json(std::string& out, const helani::Solution& solution, std::string_view label);

/// The statement's five lines.
void append_deal(std::string& out, const helani::Deal& deal);
void append_deal_json(std::string& out, const helani::Deal& deal, std::uint64_t number);

}  // namespace cardsmith::text
