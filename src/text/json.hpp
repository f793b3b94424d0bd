// The pieces of one-line JSON objects. Bulk answers are written straight into their buffer: only
// a label needs escaping, and building a tree for each would cost more than solving the deal.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::text {

/// ["D10","S10"], in a game's own spelling.
void append_cards(std::string& out, std::span<const Card> cards, Spelling spelling);

/// Adds the "label" field, unless the label is empty, then ends the object and its line.
void close_object(std::string& out, std::string_view label);

}  // namespace cardsmith::text
