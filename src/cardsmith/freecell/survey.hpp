// The moves from a FreeCell position, and a guess at how far each leaves it from a win. The guess
// sets only the order in which a search tries things, so it is no part of any proof.
#pragma once

#include <algorithm>

#include "cardsmith/freecell/deal.hpp"
#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::freecell {

/// Ranks count from 0. The figures were tuned together, to make searches short on deals from
/// ms100000 up.
namespace cost {

inline constexpr int kMove = 58;

/// For each lowest rank under them: what all the ranks below this one cost for being above it.
inline constexpr auto kRanksBelow = [] {
  std::array<std::array<int, kRanks + 1>, kRanks + 1> sums{};
  for (int lowest = 0; lowest <= kRanks; ++lowest) {
    for (int rank = 0; rank < kRanks; ++rank)
      sums[lowest][rank + 1] = sums[lowest][rank] + 5 * std::max(rank - lowest, 0);
  }
  return sums;
}();
inline constexpr std::array kByEmptyCells{460, 347, 246, 185, 150};
inline constexpr std::array kBySpaces{234, 101, 21, 0};

/// The cards from `high` down to `low`.
constexpr int run(int high, int low, int lowest_under) {
  return kRanksBelow[lowest_under][high + 1] - kRanksBelow[lowest_under][low];
}
constexpr int misfit(int rank, int lowest_under) { return rank > lowest_under ? 90 : 68; }
constexpr int on_floor(int rank) { return 2 * (kRanks - 1 - rank); }
constexpr int in_cell(int rank) { return 7 * rank; }
constexpr int crowding(int empty_cells, int spaces) {
  return kByEmptyCells[std::min(empty_cells, 4)] + kBySpaces[std::min(spaces, 3)] +
         (empty_cells + spaces == 0 ? 39 : 0);
}
/// Taken off if the card that is uncovered can go home, and again if it can go to a column.
inline constexpr int kUncovers = 75;
static_assert(crowding(4, 3) >= 2 * kUncovers, "no estimate may be negative");

}  // namespace cost

class Survey {
 public:
  Survey(const Deal& deal, const Layout& layout)
      : layout_(layout), empty_cells_(deal.cells), spaces_(deal.columns) {
    for (const Card top : layout.free) {
      const int rank = index(top.rank());
      if (layout.on[top.index()] == kCell) {
        --empty_cells_;
        cards_cost_ += cost::in_cell(rank);
        continue;
      }
      Card head = top;
      int head_rank = rank;
      for (; rests_on_parent(head); ++head_rank) head = Card::from_index(layout.on[head.index()]);
      const bool is_on_floor = layout.on[head.index()] == kFloor;
      const Beneath under =
          is_on_floor ? Beneath{cost::on_floor(head_rank)} : deal.beneath[head.index()];
      runs_[top.index()] = {head_rank, under.lowest_rank};
      cards_cost_ += under.cost + cost::run(head_rank, rank, under.lowest_rank);
      if (!is_on_floor) misfits_ |= head;
      tops_ |= top;
      --spaces_;
    }
  }

  int estimate() const { return cards_cost_ + cost::crowding(empty_cells_, spaces_); }

  /// The first cards of the runs that lie where they do not fit. It changes when a move gets
  /// somewhere, and not when cards only go to and fro.
  CardSet misfits() const { return misfits_; }

  /// Calls `visit(move, estimate)` for each legal move, except that a whole column never goes to a
  /// space, nor a card from cell to cell.
  void for_each_move(const auto& visit) const {
    for (const Card top : layout_.free - tops_) {
      const int rank = index(top.rank());
      offer({top, rank, rank}, cards_cost_ - cost::in_cell(rank), visit);
    }
    const int longest = tableau::longest_run(empty_cells_, spaces_);
    for (const Card top : tops_) {
      const auto [head_rank, lowest_under] = runs_[top.index()];
      const int low = index(top.rank());
      Card card = top;
      for (int high = low; high <= std::min(head_rank, low + longest - 1); ++high) {
        const Support support = layout_.on[card.index()];
        int saved = cost::run(high, low, lowest_under) + promise_of(support, top);
        if (high == head_rank)
          saved += support == kFloor ? cost::on_floor(high) : cost::misfit(high, lowest_under);
        offer({card, high, low}, cards_cost_ - saved, visit);
        card = Card::from_index(support);
      }
    }
  }

 private:
  struct Run {
    int head_rank;
    int lowest_under;
  };

  /// A card and all that lies on it.
  struct Lifted {
    Card card;
    int high;
    int low;
  };

  bool rests_on_parent(Card card) const {
    return kParents[card.index()].intersects(card_in(layout_.on[card.index()]));
  }

  /// What it is worth to uncover a card that can then move.
  int promise_of(Support uncovered, Card top) const {
    return (tableau::due(layout_.home).intersects(card_in(uncovered)) ? cost::kUncovers : 0) +
           (kParents[uncovered].intersects(tops_ - top) ? cost::kUncovers : 0);
  }

  void offer(Lifted lifted, int rest, const auto& visit) const {
    using patience::Move;
    const auto [card, high, low] = lifted;
    const Support from = layout_.on[card.index()];
    const int cells = empty_cells_ + (from == kCell ? 1 : 0);
    const int spaces = spaces_ + (from == kFloor ? 1 : 0);
    if (high == low && tableau::due(layout_.home).contains(card))
      visit(Move::home(card), rest + cost::crowding(cells, spaces));
    if (high == low && from != kCell && cells > 0)
      visit(Move::to_cell(card), rest + cost::in_cell(high) + cost::crowding(cells - 1, spaces));
    for (const Card target : kParents[card.index()] & tops_) {
      visit(Move::onto(card, target), rest +
                                          cost::run(high, low, runs_[target.index()].lowest_under) +
                                          cost::crowding(cells, spaces));
    }
    if (spaces_ > 0 && from != kFloor &&
        high - low < tableau::longest_run(empty_cells_, spaces_ - 1)) {
      visit(Move::to_space(card), rest + cost::on_floor(high) + cost::run(high, low, kRanks) +
                                      cost::crowding(cells, spaces - 1));
    }
  }

  static constexpr auto kParents = [] {
    std::array<CardSet, kFloor + 1> parents;
    for (const Card card : CardSet::pack()) parents[card.index()] = tableau::parents(card);
    return parents;
  }();

  const Layout& layout_;
  int empty_cells_;
  int spaces_;
  int cards_cost_ = 0;
  CardSet tops_;
  CardSet misfits_;
  /// For each of the tops.
  std::array<Run, kCards> runs_;
};

}  // namespace cardsmith::freecell
