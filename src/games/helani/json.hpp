// The JSON that explanations, the judge and the page share. docs/helani.md lists the fields.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "games/helani/explanation.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::helani {

/// Adds "cost" and "cards" to `object`. Both are null for a dead end.
text::Json totals_json(const Outcome& outcome, text::Json object = text::Json::object());

/// {"card":"DJ","cost":67,"cards":6}.
text::Json pick_json(const Pick& pick);

/// One line a turn. `nth` is the deal's place in its file, which tells several deals apart.
std::string explanation_json(const Explanation& story, std::uint64_t nth,
                             const text::DealName& deal);

}  // namespace cardsmith::helani
