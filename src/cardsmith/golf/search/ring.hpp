// What the ranks alone say about a table with no talon.
//
// A line is a walk round the ring of ranks that visits each once for each of its cards. Link n
// joins rank n to the one above. The two links of a rank are crossed twice for each visit, once
// more if the walk starts there and once less if it ends there. The ring is odd, so for each last
// rank these 13 sums fix how often a win crosses every link. The last rank changes each count by at
// most one, and so does each card that is left.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "cardsmith/cards/card.hpp"
#include "cardsmith/patience/search/bits.hpp"

namespace cardsmith::golf {

/// Bit n is the rank, or the link, whose index is n.
using RankSet = std::uint16_t;

inline constexpr RankSet kAnyRank = (1 << kRanks) - 1;

constexpr int rank_above(int rank) { return rank == kRanks - 1 ? 0 : rank + 1; }
constexpr int rank_below(int rank) { return rank == 0 ? kRanks - 1 : rank - 1; }

/// The ranks on which a win may end. It has a lane for each, so that all are tested at once.
struct Ends {
  using Lanes [[gnu::vector_size(32)]] = RankSet;

  explicit Ends(RankSet ranks);

  Lanes is_allowed = {};
  /// The links that are crossed once less than at most.
  Lanes once_less = {};
};

/// How often a win can cross each link, at most.
class Ring {
 public:
  Ring() = default;
  /// The walk starts from `top`, and takes so many cards of each rank.
  Ring(const std::array<int, kRanks>& cards, int top);

  Ring across(int link) const {
    const int before = static_cast<int>(counts_ >> 4 * link & 15);
    const unsigned closes = patience::one_if(before == kZero + 1) << link;
    Ring next;
    next.counts_ = counts_ - (patience::only(4 * link) & patience::all_if(before > 0));
    next.never_ = never_ | closes;
    next.once_ = once_ ^ closes ^ patience::one_if(before == kZero + 2) << link;
    return next;
  }

  /// False if the counts are so far below zero that more cards than this must be left.
  bool may_leave(int cards) const {
    const std::uint64_t raised = (counts_ & 3 * kOnes) + (cards < kZero ? cards + 1 : 4) * kOnes;
    return ((raised | counts_ | counts_ >> 1) & 4 * kOnes) == 4 * kOnes;
  }

  /// Whether, for some last rank, no count is negative and every link that is still to be crossed
  /// can be reached by others from `top`. Requires `may_leave(0)`.
  bool may_clear(int top, const Ends& ends) const {
    const Ends::Lanes closed = never_ | (once_ & ends.once_less);
    // Seen from the top, the closed links must be in one stretch. A carry then clears them all.
    const Ends::Lanes turned = (closed >> top | closed << (kRanks - top)) & kAnyRank;
    const Ends::Lanes faults = ((turned + (turned & -turned)) & turned) | (never_ & ends.once_less);
    const Ends::Lanes fine = (faults == 0) & ends.is_allowed;
    std::array<std::uint64_t, 4> words;
    std::memcpy(words.data(), &fine, sizeof fine);
    return (words[0] | words[1] | words[2] | words[3]) != 0;
  }

 private:
  /// A count has four bits, and this stands for 0. One that would go lower than they hold stays.
  static constexpr int kZero = 3;
  static constexpr std::uint64_t kOnes = 0x1'1111'1111'1111;

  std::uint64_t counts_ = 0;
  /// The links whose counts are 0, and 1.
  RankSet never_ = 0;
  RankSet once_ = 0;
};

}  // namespace cardsmith::golf
