// The bottom cards, which decide a game: each leads from its pile to the pile of its rank.
#pragma once

#include <vector>

#include "cardsmith/clock/trace.hpp"

namespace cardsmith::clock {

inline Move bottom_card(const Deck& deck, Rank pile) {
  return {pile, deck.dealt(pile, kPileSize - 1)};
}

/// Those that lead to the centre, each after the one that it leads on to. In a won game, all 12.
inline std::vector<Move> ways_to_centre(const Deck& deck) {
  std::vector<Move> ways;
  for (std::size_t done = 0; done <= ways.size(); ++done) {
    const Rank reached = done == 0 ? kCentre : ways[done - 1].from;
    for (int hour = 0; hour < index(kCentre); ++hour) {
      const Move way = bottom_card(deck, static_cast<Rank>(hour));
      if (way.card.rank() == reached) ways.push_back(way);
    }
  }
  return ways;
}

}  // namespace cardsmith::clock
