// Looks for a line that leaves few cards on a table with no talon, a little at a time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cardsmith/golf/search/columns.hpp"
#include "cardsmith/golf/search/ring.hpp"
#include "cardsmith/patience/search/budgeted.hpp"
#include "cardsmith/patience/solver.hpp"

namespace cardsmith::golf {

/// Depth first, but it takes a batch of positions at a time. Each step is then a short loop with no
/// branch to guess: it writes every candidate, and moves on only past those that are good.
class Walker {
 public:
  /// The first card taken must have one of the ranks in `starts`, and the last of a win one of
  /// `ends`. Lines that leave more than `most_left` cards are not wanted.
  Walker(const std::vector<patience::Pile>& piles, RankSet starts, RankSet ends, int most_left,
         patience::Budget& budget);

  /// Goes on until it has looked at so many positions in all. It is `won` once a line leaves only
  /// `enough` cards, and `lost` if none does.
  patience::Result search(int enough, std::uint64_t positions = UINT64_MAX);

  /// The cards of the best line so far, from the last taken to the first.
  const patience::Pile& cards_backwards() const { return best_; }

 private:
  struct Node {
    Columns::Table table;
    Ring ring;
    /// Its place in `trail_`.
    std::uint32_t line;
    int top;
  };

  /// A step round the ring, to a rank whose `choices` can be taken.
  struct Turn {
    Columns::Table table;
    Ring ring;
    patience::PlaceSet choices;
    std::uint32_t line;
    int rank;
  };

  struct Taken {
    std::uint32_t before;
    int place;
  };

  static constexpr std::size_t kBatch = 16;
  /// From one position: the four cards of each of two ranks.
  static constexpr std::size_t kMostMoves = 2 * kSuits;

  void make_room();
  void expand_batch();
  void take(std::span<const Turn> turns);
  void note_best(const Node& node);

  Ends ends_;
  Columns columns_;
  int most_left_;
  patience::Budget& budget_;
  std::uint64_t looked_at_ = 0;
  /// Each of these two is in use up to the count beside it.
  patience::BudgetedVector<Node> stack_;
  std::size_t stacked_ = 0;
  patience::BudgetedVector<Taken> trail_;
  std::uint32_t trailed_ = 1;
  /// Whole keys, each in the one slot that its hash picks. One that is written over may be searched
  /// again, which costs only time.
  patience::BudgetedVector<std::uint64_t> seen_;
  patience::Pile best_;
};

}  // namespace cardsmith::golf
