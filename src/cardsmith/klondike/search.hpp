// Decides a game of Klondike.
#pragma once

#include <optional>

#include "cardsmith/klondike/deal.hpp"
#include "cardsmith/patience/search/budget.hpp"

namespace cardsmith::klondike {

/// Once this many positions have followed from one, an easier game is asked whether it is lost.
inline constexpr std::uint64_t kAskAfter = 100;

/// Nothing if there is no win. To leave only so many cards counts as one.
std::optional<Steps> find_win(const Deal& deal, patience::Budget& budget, int most_left = 0,
                              std::uint64_t ask_after = kAskAfter);

}  // namespace cardsmith::klondike
