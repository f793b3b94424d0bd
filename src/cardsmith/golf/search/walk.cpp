#include "cardsmith/golf/search/walk.hpp"

#include <algorithm>

#include "cardsmith/golf/search/clearance.hpp"

namespace cardsmith::golf {
namespace {

using namespace patience;

constexpr RankSet kAnyRank = (1 << kRanks) - 1;

template <class Iterator>
Line line_taking(Iterator first, Iterator last, int left) {
  Line line{.left = left};
  std::transform(first, last, std::back_inserter(line.moves), Move::take);
  return line;
}

/// A win played backwards is a win with every column turned over. One of the two games is often far
/// easier than the other, so they take turns, each turn twice as long as the last.
std::optional<Line> winning_walk(std::vector<Pile> piles, RankSet starts, Budget& budget) {
  constexpr std::uint64_t kFirstTurn = 200;
  Clearance forwards(piles, starts, kAnyRank, budget);
  for (Pile& pile : piles) std::reverse(pile.begin(), pile.end());
  Clearance backwards(piles, kAnyRank, starts, budget);
  for (std::uint64_t turn = kFirstTurn;; turn *= 2) {
    for (Clearance* const game : {&forwards, &backwards}) {
      const Result result = game->search(turn);
      if (result == Result::lost) return std::nullopt;
      if (result == Result::unknown) continue;
      const Pile& cards = game->cards_backwards();
      return game == &backwards ? line_taking(cards.begin(), cards.end(), 0)
                                : line_taking(cards.rbegin(), cards.rend(), 0);
    }
  }
}

/// For a table that cannot be cleared. It visits every position, unless a line leaves one card.
class LongestWalk {
 public:
  LongestWalk(const std::vector<Pile>& piles, Budget& budget)
      : columns_(piles),
        cards_(std::popcount(columns_.whole().filled)),
        budget_(budget),
        seen_(budget) {}

  Line from(RankSet starts) {
    for (int rank = 0; rank < kRanks; ++rank) {
      if ((starts >> rank & 1) != 0) take(columns_.whole(), rank, 0);
    }
    return line_taking(best_.begin(), best_.begin() + longest_, cards_ - longest_);
  }

 private:
  void take(Columns::Table table, int rank, int taken) {
    for (PlaceSet choices = columns_.choices(table, rank); choices != 0 && longest_ < cards_ - 1;) {
      const int place = pop_highest(choices);
      const Columns::Table next = columns_.without(table, place, rank);
      if (!seen_.raise(next.key(rank), 1)) continue;
      budget_.spend();
      path_[taken] = columns_.card(place);
      if (taken == longest_) {
        best_ = path_;
        ++longest_;
      }
      // Towards the rank with more cards first, since those are the harder to use up.
      int first = rank_above(rank);
      int second = rank_below(rank);
      if (count(next, second) > count(next, first)) std::swap(first, second);
      take(next, first, taken + 1);
      take(next, second, taken + 1);
    }
  }

  int count(Columns::Table table, int rank) const {
    int cards = 0;
    for (PlaceSet places = table.filled & columns_.of_rank(rank); places != 0; places &= places - 1)
      ++cards;
    return cards;
  }

  Columns columns_;
  int cards_;
  Budget& budget_;
  PositionTable seen_;
  std::array<Card, kCards> path_{};
  std::array<Card, kCards> best_{};
  int longest_ = 0;
};

}  // namespace

std::optional<Line> walk(const Position& position, Goal goal, Budget& budget) {
  if (position.on_table().empty()) return Line{};
  std::vector<Pile> piles = position.table;
  for (Pile& pile : piles)
    std::erase_if(pile, [&](Card card) { return position.gone.contains(card); });
  RankSet starts = kAnyRank;
  if (position.top) {
    const int top = index(position.top->rank());
    starts = 1 << rank_above(top) | 1 << rank_below(top);
  }
  std::optional<Line> win = winning_walk(piles, starts, budget);
  if (win || goal == Goal::win) return win;
  budget.settle_for(std::nullopt);
  return LongestWalk(piles, budget).from(starts);
}

}  // namespace cardsmith::golf
