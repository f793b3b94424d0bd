#include "cardsmith/golf/search/clearance.hpp"

#include <utility>

namespace cardsmith::golf {

using namespace patience;

Clearance::Clearance(const std::vector<Pile>& piles, RankSet starts, RankSet ends, Budget& budget)
    : columns_(piles), starts_(starts), budget_(budget), lost_(budget) {
  // Only a bottom card can be the last.
  for (int rank = 0; rank < kRanks; ++rank) {
    if ((columns_.of_rank(rank) & columns_.bottoms()) != 0) ends_ |= ends & 1 << rank;
  }
}

Result Clearance::search(std::uint64_t positions) {
  pause_at_ = budget_.spent() + positions;
  std::array<int, kRanks> cards{};
  for (int rank = 0; rank < kRanks; ++rank) cards[rank] = std::popcount(columns_.of_rank(rank));
  for (int rank = 0; rank < kRanks; ++rank) {
    if ((starts_ >> rank & 1) == 0 || columns_.choices(columns_.whole(), rank) == 0) continue;
    --cards[rank];
    Ring ring(cards, rank, ends_);
    ++cards[rank];
    const Result result = take(ring, columns_.whole(), rank, ring.connected(rank, ring.ends()));
    if (result != Result::lost) return result;
    starts_ -= 1 << rank;
  }
  return Result::lost;
}

/// Tries the cards of a rank that the ring has just been crossed to.
Result Clearance::take(Ring& ring, Columns::Table table, int rank, RankSet ends) {
  if (ends == 0) return Result::lost;
  for (PlaceSet choices = columns_.choices(table, rank); choices != 0;) {
    const int place = pop_highest(choices);
    const Result result = go_on(ring, columns_.without(table, place, rank), rank, ends);
    if (result == Result::won) taken_.push_back(columns_.card(place));
    if (result != Result::lost) return result;
  }
  return Result::lost;
}

// The ends that are left follow from the cards that are left, so they need not be in the key.
Result Clearance::go_on(Ring& ring, Columns::Table table, int top, RankSet ends) {
  if (table.filled == 0) return Result::won;
  if (lost_.at(table.key(top)) != 0) return Result::lost;
  budget_.spend();
  if (budget_.spent() > pause_at_) return Result::unknown;
  struct Way {
    int link;
    int rank;
  };
  std::array ways{Way{top, rank_above(top)}, Way{rank_below(top), rank_below(top)}};
  if (ring.spare(ways[1].link, ends) > ring.spare(ways[0].link, ends)) std::swap(ways[0], ways[1]);
  for (const auto [link, rank] : ways) {
    const RankSet still = ends & ring.open(link);
    if (still == 0 || columns_.choices(table, rank) == 0) continue;
    ring.cross(link);
    // Only a link that has just closed can cut others off.
    const bool has_closed = (still & ~ring.open(link)) != 0;
    const Result result = take(ring, table, rank, has_closed ? ring.connected(rank, still) : still);
    ring.uncross(link);
    if (result != Result::lost) return result;
  }
  lost_.raise(table.key(top), 1);
  return Result::lost;
}

}  // namespace cardsmith::golf
