#include "cardsmith/golf/search/ring.hpp"

#include <algorithm>

namespace cardsmith::golf {

Ends::Ends(RankSet ranks) {
  for (int end = 0; end < kRanks; ++end) {
    is_allowed[end] = (ranks >> end & 1) != 0 ? kAnyRank : 0;
    for (int step = 0; step < kRanks; step += 2) once_less[end] |= 1 << (end + step) % kRanks;
  }
}

Ring::Ring(const std::array<int, kRanks>& cards, int top) {
  const auto both_links = [&](int rank) { return 2 * cards[rank] + (rank == top ? 1 : 0); };
  // Adding and subtracting the sums in turn cancels every link but the last, which is left twice.
  int twice = 0;
  for (int rank = 0; rank < kRanks; ++rank) twice = both_links(rank) - twice;
  for (int link = 0; link < kRanks; ++link) {
    twice = 2 * both_links(link) - twice;
    // No link can be crossed more than nine times, so a higher count may as well be 12.
    const int most = std::clamp((twice + 1) / 2, -kZero, 15 - kZero);
    counts_ |= std::uint64_t(most + kZero) << 4 * link;
    never_ |= patience::one_if(most == 0) << link;
    once_ |= patience::one_if(most == 1) << link;
  }
}

}  // namespace cardsmith::golf
