// The words that the terminal and the diagram share.
#pragma once

#include <array>
#include <string>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/play.hpp"

namespace cardsmith::clock {

/// From one o'clock to the centre.
inline constexpr auto kPiles = [] {
  std::array<Rank, kRanks> piles{};
  for (int pile = 0; pile < kRanks; ++pile) piles[pile] = static_cast<Rank>(pile);
  return piles;
}();

/// "7 o'clock", or "the centre".
std::string pile_name(Rank pile);

/// "Lost: 44 of 52 cards exposed, the last KD."
std::string describe(const Result& result, Spelling spell = rank_first);

/// A sentence or two on whether the draw that gave this result was a mistake.
std::string judge_draw(const Deck& deck, const Result& result);

}  // namespace cardsmith::clock
