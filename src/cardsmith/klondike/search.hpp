// Decides a game of Klondike.
#pragma once

#include <functional>
#include <optional>

#include "cardsmith/klondike/deal.hpp"
#include "cardsmith/patience/search/budget.hpp"

namespace cardsmith::klondike {

/// Each leaves out steps or positions that cannot matter. The tests turn them off, one by one.
struct Prunings {
  /// A spare card goes home as soon as it can, and never goes to the table.
  bool spare_cards = true;
  /// A step that only makes room waits until the very next step needs that room.
  bool late_room = true;
  /// Once this many positions have followed from one, an easier game is asked whether it is lost.
  std::uint64_t ask_after = 300;
  /// With the same cards in the talon, a mark that reaches no new card is not tried. If this is
  /// set, it says instead which positions of draw 3 are new.
  std::function<bool(const State&)> is_new = {};
};

/// Nothing if there is no win. To leave only so many cards counts as one.
std::optional<Steps> find_win(const Deal& deal, patience::Budget& budget,
                              const Prunings& prunings = {}, int most_left = 0);

}  // namespace cardsmith::klondike
