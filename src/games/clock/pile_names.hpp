// The names that people give to the piles.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "text/word.hpp"

namespace cardsmith::clock {

/// "7", "VII", "seven", "J", "queens" or "centre", in any case and with any marks round it.
std::optional<Rank> parse_pile(std::string_view word);

/// One for a label such as "Pile 1:", "1 o'clock" or "1 (A)", and more for a row of labels. There
/// is none if a word is not part of a label.
std::vector<Rank> piles_named(text::Words words);

}  // namespace cardsmith::clock
