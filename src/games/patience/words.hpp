// The words that several families share.
#pragma once

#include <string>
#include <string_view>

#include "cardsmith/patience/shape.hpp"

namespace cardsmith::patience {

inline constexpr std::string_view kRankOrder = "The ranks run A, 2 to 10, J, Q, K.";

/// "one cell", "two cells", "13 cards".
std::string spelt_count(int count, std::string_view one, std::string_view many);

/// "7 columns of 5", "4 rows of 3, 6, 9, 10".
std::string lines_in_words(const Shape& shape);

/// As in `7 columns of 5, "Foundations:" with 1 card and "Talon:" with 16`.
std::string deal_in_words(const Shape& shape);
/// Two sentences: what a deal is, and how a board says that it is in progress.
std::string boards_in_words(const Shape& shape);

std::string cells_note(int cells);
std::string draw_note(int draw);
std::string passes_note(int passes);

}  // namespace cardsmith::patience
