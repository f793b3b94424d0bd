#include "cardsmith/golf/search/walk.hpp"

#include <algorithm>

#include "cardsmith/golf/search/walker.hpp"

namespace cardsmith::golf {
namespace {

using namespace patience;

template <class Iterator>
Line line_taking(Iterator first, Iterator last, int left) {
  Line line{.left = left};
  std::transform(first, last, std::back_inserter(line.moves), Move::take);
  return line;
}

/// A win played backwards is a win with every column turned over. One of the two games is often far
/// easier than the other, so they take turns.
std::optional<Line> winning_walk(std::vector<Pile> piles, RankSet starts, Budget& budget) {
  constexpr std::uint64_t kTurn = 256;
  Walker forwards(piles, starts, kAnyRank, 0, budget);
  for (Pile& pile : piles) std::reverse(pile.begin(), pile.end());
  Walker backwards(piles, kAnyRank, starts, 0, budget);
  for (std::uint64_t positions = kTurn;; positions += kTurn) {
    for (Walker* const game : {&forwards, &backwards}) {
      const Result result = game->search(0, positions);
      if (result == Result::lost) return std::nullopt;
      if (result == Result::unknown) continue;
      const Pile& cards = game->cards_backwards();
      return game == &backwards ? line_taking(cards.begin(), cards.end(), 0)
                                : line_taking(cards.rbegin(), cards.rend(), 0);
    }
  }
}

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
  const int cards = position.on_table().size();
  Walker longest(piles, starts, kAnyRank, cards, budget);
  longest.search(1);
  const Pile& taken = longest.cards_backwards();
  return line_taking(taken.rbegin(), taken.rend(), cards - static_cast<int>(taken.size()));
}

}  // namespace cardsmith::golf
