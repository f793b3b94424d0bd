// A guess at how far a FreeCell position is from a win. It sets only the order in which a search
// tries things, so it is no part of any proof. Ranks count from 0. The figures were tuned together,
// to make searches short on deals from ms100000 up.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "cardsmith/cards/card.hpp"

namespace cardsmith::freecell::cost {

/// For each lowest rank under them: what all the ranks below this one cost for being above it.
inline constexpr auto kRanksBelow = [] {
  std::array<std::array<int, kRanks + 1>, kRanks + 1> sums{};
  for (int lowest = 0; lowest <= kRanks; ++lowest) {
    for (int rank = 0; rank < kRanks; ++rank)
      sums[lowest][rank + 1] = sums[lowest][rank] + 5 * std::max(rank - lowest, 0);
  }
  return sums;
}();
inline constexpr std::array kByEmptyCells{925, 732, 594, 492, 429};
inline constexpr std::array kBySpaces{430, 180, 0};

/// The cards from `high` down to `low`.
constexpr int run(int high, int low, int lowest_under) {
  return kRanksBelow[lowest_under][high + 1] - kRanksBelow[lowest_under][low];
}
inline constexpr int kMisfit = 82;
constexpr int in_cell(int rank) { return 8 * rank; }
constexpr int crowding(int empty_cells, int spaces) {
  return kByEmptyCells[std::min(empty_cells, 4)] + kBySpaces[std::min(spaces, 2)];
}

/// For each move so far that did not go home.
inline constexpr int kMove = 39;
/// For visits to the same stage. After the first few, each doubling costs the same, so that the
/// rest of the guess still counts in a long search.
constexpr int of_visits(std::uint32_t visits) {
  const int doublings = std::max(29 - std::countl_zero(visits), 0);
  return 27 * (4 * doublings + static_cast<int>(visits >> doublings));
}

// For the next move alone. A card is *waiting* if it is a misfit, or in a cell.
inline constexpr int kFromParentToCell = 256;
inline constexpr int kMovesNoWaitingCard = 87;
inline constexpr int kSwapsTwins = 1000;

// These are taken off.
inline constexpr int kUncoversDueCard = 138;
inline constexpr int kUncoversCardThatFits = 92;
inline constexpr int kDigsForDueCard = 67;
/// By the card that is uncovered, and again by those that go to a space.
inline constexpr int kMakesRoomForWaitingCard = 62;

static_assert(crowding(4, 2) >= kUncoversDueCard + kUncoversCardThatFits + kDigsForDueCard +
                                    2 * kMakesRoomForWaitingCard,
              "no estimate may be negative");

}  // namespace cardsmith::freecell::cost
