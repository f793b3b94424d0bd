#include "cardsmith/golf/search/ring.hpp"

#include <algorithm>

namespace cardsmith::golf {

Ring::Ring(const std::array<int, kRanks>& cards, int top, RankSet ends) {
  for (int end = 0; end < kRanks; ++end) {
    if ((ends >> end & 1) == 0) continue;
    const auto both_links = [&](int rank) {
      return 2 * cards[rank] + (rank == top ? 1 : 0) - (rank == end ? 1 : 0);
    };
    // Adding and subtracting the sums in turn cancels every link but the last, which is left twice.
    int twice = 0;
    for (int rank = 0; rank < kRanks; ++rank) twice = both_links(rank) - twice;
    std::array<std::int8_t, kRanks>& crossings = crossings_[end];
    for (int link = 0, before = twice / 2; link < kRanks; ++link) {
      before = both_links(link) - before;
      crossings[link] = static_cast<std::int8_t>(before);
    }
    if (*std::min_element(crossings.begin(), crossings.end()) < 0) continue;
    ends_ |= 1 << end;
    for (int link = 0; link < kRanks; ++link) {
      for (int crossed = 0; crossed < crossings[link]; ++crossed) open_[link][crossed] |= 1 << end;
    }
  }
}

}  // namespace cardsmith::golf
