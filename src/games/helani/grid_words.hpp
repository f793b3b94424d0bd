// What the words of a typed grid of costs may mean.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "cardsmith/helani/rules.hpp"
#include "text/word.hpp"

namespace cardsmith::helani {

/// "start" for "Start:", "start=D10" and "start_card".
std::string name_in(const text::Word& word);
bool names_start(const text::Word& word);
bool names_end(const text::Word& word);

/// "D", "Diamonds:", "diamond" or a symbol.
std::optional<Suit> suit_of_label(const text::Word& word);

/// For each column, the index of its rank.
using Columns = std::array<int, kRanks>;
inline constexpr Columns kAceToKing{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};

/// Reads "A 2 3 ... K" in any order, perhaps after a title for the column of labels.
std::optional<Columns> header_of(text::Words line);

/// Whether the words are "1 2 3 ... 13", which may be a header or costs.
bool counts_to_13(text::Words line);

/// Whether the first row of these costs spans thirteen low numbers, as 0 to 12 or 2 to 14 do.
bool may_start_with_header(const Deal::Costs& costs);

/// Rejoins "1,000" where the comma cannot be what splits the row.
std::vector<text::Word> cells_of(text::Words row);

}  // namespace cardsmith::helani
