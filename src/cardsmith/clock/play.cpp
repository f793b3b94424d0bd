#include "cardsmith/clock/play.hpp"

#include <algorithm>

#include "cardsmith/clock/piles.hpp"

namespace cardsmith::clock {

Result solve(const Deck& deck, Rules rules) {
  const Piles stuck = Piles(deck).played_from(kCentre);
  Result best = stuck.result();
  if (rules == Rules::classic) return best;
  for (const Rank hour : kHours) {
    if (best.won()) break;
    if (stuck.face_down(hour) == 0) continue;
    const Result drawn = stuck.played_from(hour).result();
    if (drawn.exposed > best.exposed) best = drawn;
  }
  return best;
}

Result play_fullest_pile(const Deck& deck) {
  const Piles stuck = Piles(deck).played_from(kCentre);
  if (stuck.result().won()) return stuck.result();
  const Rank fullest = *std::max_element(kHours.begin(), kHours.end(), [&](Rank a, Rank b) {
    return stuck.face_down(a) < stuck.face_down(b);
  });
  return stuck.played_from(fullest).result();
}

}  // namespace cardsmith::clock
