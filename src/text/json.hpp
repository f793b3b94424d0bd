// The pieces of one-line JSON objects. Bulk answers are written straight into their buffer: only
// a label needs escaping, and building a tree for each would cost more than solving the deal.
#pragma once

#include <span>
#include <string>

#include "cardsmith/cards/names.hpp"
#include "text/deal_name.hpp"

namespace cardsmith::text {

/// ["D10","S10"], in a game's own spelling.
void append_cards(std::string& out, std::span<const Card> cards, Spelling spelling);

/// Adds the name, then ends the object and its line.
void close_object(std::string& out, const DealName& name = {});

}  // namespace cardsmith::text
