// Explanations as JSON. docs/explain.md lists the fields. Each function ends its lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cardsmith/clock/trace.hpp"
#include "cardsmith/helani/explanation.hpp"

namespace cardsmith::text {

/// One object: the answer's fields, then the trace's.
std::string explanation_json(const clock::Deck& deck, const clock::Trace& trace, clock::Rules rules,
                             std::string_view label);

/// One object a turn. `nth` is the deal's place in its file, which tells several deals apart.
std::string explanation_json(const helani::Explanation& story, std::uint64_t nth,
                             std::string_view label);

}  // namespace cardsmith::text
