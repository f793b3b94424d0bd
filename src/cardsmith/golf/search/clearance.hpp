// Looks for a way to clear a table with no talon, a little at a time.
#pragma once

#include <cstdint>
#include <optional>

#include "cardsmith/golf/search/columns.hpp"
#include "cardsmith/golf/search/ring.hpp"
#include "cardsmith/patience/search/position_table.hpp"
#include "cardsmith/patience/solver.hpp"

namespace cardsmith::golf {

class Clearance {
 public:
  /// The first card taken must have one of the ranks in `starts`, and the last one of `ends`.
  Clearance(const std::vector<patience::Pile>& piles, RankSet starts, RankSet ends,
            patience::Budget& budget);

  /// Looks at about so many new positions. What it has ruled out stays ruled out for the next call.
  patience::Result search(std::uint64_t positions);

  /// After a win, the cards in the order taken, but from last to first.
  const patience::Pile& cards_backwards() const { return taken_; }

 private:
  patience::Result take(Ring& ring, Columns::Table table, int rank, RankSet ends);
  patience::Result go_on(Ring& ring, Columns::Table table, int top, RankSet ends);

  Columns columns_;
  RankSet starts_;
  RankSet ends_ = 0;
  patience::Budget& budget_;
  patience::PositionTable lost_;
  std::uint64_t pause_at_ = 0;
  patience::Pile taken_;
};

}  // namespace cardsmith::golf
