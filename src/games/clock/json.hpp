// All of Clock Patience's JSON. docs/clock.md lists the fields.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cardsmith/cards/numbered.hpp"
#include "cardsmith/clock/trace.hpp"
#include "games/clock/simulated.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::clock {

// Each of these appends one line, and is quick enough for bulk work.
void append_answer_json(std::string& out, const Result& result, Rules rules,
                        const text::DealName& name);
void append_deal_json(std::string& out, const Deck& deck, DealNumber number);

/// A pile goes by its rank's letter.
std::string pile_letter(Rank pile);

/// What `append_answer_json` writes.
text::Json answer_json(const Result& result, Rules rules);
text::Json move_json(Move move);
/// A pile's cards as dealt, top card first.
text::Json pile_json(const Deck& deck, Rank pile);

/// The answer's fields, then the trace's.
text::Json explanation_json(const Deck& deck, const Trace& trace, Rules rules);

text::Json odds_json(Rules rules, const std::optional<Simulation>& simulation);

}  // namespace cardsmith::clock
