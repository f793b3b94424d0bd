// What the ranks alone say about clearing a table with no talon.
#pragma once

#include <array>
#include <cstdint>

#include "cardsmith/cards/card.hpp"

namespace cardsmith::golf {

/// Bit n is the rank whose index is n.
using RankSet = std::uint16_t;

constexpr int rank_above(int rank) { return rank == kRanks - 1 ? 0 : rank + 1; }
constexpr int rank_below(int rank) { return rank == 0 ? kRanks - 1 : rank - 1; }

/// A win is a walk round the ring of ranks that visits each once for each of its cards. Link n
/// joins rank n to the one above. The two links of a rank are crossed twice for each visit, once
/// more if the walk starts there and once less if it ends there. The ring is odd, so for each last
/// rank these 13 sums fix how often every link is crossed.
class Ring {
 public:
  /// The walk starts from `top`, and ends on one of `ends`.
  Ring(const std::array<int, kRanks>& cards, int top, RankSet ends);

  /// The last ranks for which no link's count of crossings is negative.
  RankSet ends() const { return ends_; }

  /// The last ranks for which the link has a crossing to spare.
  RankSet open(int link) const { return open_[link][crossed_[link]]; }
  /// The link's spare crossings, for the first of these last ranks.
  int spare(int link, RankSet ends) const {
    return crossings_[__builtin_ctz(ends)][link] - crossed_[link];
  }

  void cross(int link) { ++crossed_[link]; }
  void uncross(int link) { --crossed_[link]; }

  /// Those of the last ranks for which every open link can be reached from `top` by open links.
  RankSet connected(int top, RankSet ends) const {
    RankSet upwards = ends;  // for which all links so far are open
    RankSet gap = 0;         // for which an open link has come after a closed one
    for (int i = 0, link = top; i < kRanks; ++i, link = rank_above(link)) {
      const RankSet is_open = open(link);
      ends &= ~gap | is_open;  // a second closed stretch cuts that link off from below as well
      gap |= is_open & ~upwards;
      upwards &= is_open;
    }
    return ends;
  }

 private:
  /// A rank has four cards, and may also be the start.
  static constexpr int kMostCrossings = 2 * kSuits + 1;

  std::array<std::array<std::int8_t, kRanks>, kRanks> crossings_{};
  std::array<std::array<RankSet, kMostCrossings + 1>, kRanks> open_{};
  std::array<std::uint8_t, kRanks> crossed_{};
  RankSet ends_ = 0;
};

}  // namespace cardsmith::golf
