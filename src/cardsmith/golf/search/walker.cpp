#include "cardsmith/golf/search/walker.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "cardsmith/patience/search/quickly.hpp"

namespace cardsmith::golf {

using namespace patience;

namespace {

/// Only a bottom card can be the last of a win.
RankSet ranks_at_bottom(const Columns& columns) {
  RankSet ranks = 0;
  for (int rank = 0; rank < kRanks; ++rank)
    ranks |= one_if((columns.of_rank(rank) & columns.bottoms()) != 0) << rank;
  return ranks;
}

std::size_t slot_of(std::uint64_t key, std::size_t slots) {
  return (scattered(key) >> 32) * slots >> 32;
}

}  // namespace

Walker::Walker(const std::vector<Pile>& piles, RankSet starts, RankSet ends, int most_left,
               Budget& budget)
    : ends_(ends & ranks_at_bottom(Columns(piles))),
      columns_(piles),
      most_left_(most_left),
      budget_(budget),
      stack_(budget),
      trail_(budget),
      seen_(512, budget) {
  make_room();
  std::array<int, kRanks> cards{};
  for (int rank = 0; rank < kRanks; ++rank) cards[rank] = std::popcount(columns_.of_rank(rank));
  for (int rank = kRanks; rank-- > 0;) {
    const PlaceSet choices = columns_.choices(columns_.whole(), rank);
    if ((starts >> rank & 1) == 0 || choices == 0) continue;
    --cards[rank];
    const Ring ring(cards, rank);
    ++cards[rank];
    const Turn turn{columns_.whole(), ring, choices, 0, rank};
    if (ring.may_leave(most_left)) take({&turn, 1});
  }
}

Result Walker::search(int enough, std::uint64_t positions) {
  return quickly([&] {
    while (most_left_ >= enough) {
      if (stacked_ == 0) return Result::lost;
      if (looked_at_ >= positions) return Result::unknown;
      // The lines after that of the top position have all been given up.
      trailed_ = stack_[stacked_ - 1].line + 1;
      make_room();
      expand_batch();
    }
    return Result::won;
  });
}

void Walker::make_room() {
  constexpr std::size_t kRoom = kBatch * kMostMoves + 1;
  if (stack_.size() < stacked_ + kRoom) stack_.resize(2 * stacked_ + kRoom);
  if (trail_.size() < trailed_ + kRoom) trail_.resize(2 * trailed_ + kRoom);
  if (seen_.size() >= looked_at_) return;
  const auto old = std::exchange(seen_, {2 * seen_.size(), 0, budget_});
  for (const std::uint64_t key : old) seen_[slot_of(key, seen_.size())] = key;
}

void Walker::expand_batch() {
  const std::size_t size = std::min(kBatch, stacked_);
  stacked_ -= size;
  looked_at_ += size;
  budget_.spend(size);
  std::array<Turn, 2 * kBatch> turns;
  std::size_t count = 0;
  for (const Node& node : std::span(stack_).subspan(stacked_, size)) {
    if (std::popcount(node.table.filled) <= most_left_) note_best(node);
    const auto offer = [&](int rank, int link) {
      const Ring ring = node.ring.across(link);
      const PlaceSet choices = columns_.choices(node.table, rank);
      Turn& turn = turns[count];
      turn.table = node.table;
      turn.ring = ring;
      turn.choices = choices;
      turn.line = node.line;
      turn.rank = rank;
      count += one_if(choices != 0) & one_if(ring.may_leave(most_left_));
    };
    offer(rank_above(node.top), node.top);
    offer(rank_below(node.top), rank_below(node.top));
  }
  take(std::span(turns).first(count));
}

void Walker::take(std::span<const Turn> turns) {
  Node* next = &stack_[stacked_];
  std::uint32_t line = trailed_;
  const int most_left = most_left_;
  const std::span seen(seen_);
  for (const Turn& turn : turns) {
    const int rank = turn.rank;
    const Columns::Table before = turn.table;
    const bool may_do = most_left > 0 || turn.ring.may_clear(rank, ends_);
    PlaceSet choices = turn.choices;
    do {
      const int place = pop_lowest(choices);
      const Columns::Table table = columns_.without(before, place, rank);
      const bool goes_on = (columns_.free(table) & columns_.next_to(rank)) != 0;
      const bool is_wanted = std::popcount(table.filled) <= most_left;
      const std::uint64_t key = table.key(rank);
      std::uint64_t& slot = seen[slot_of(key, seen.size())];
      const int is_kept =
          one_if(may_do) & (one_if(goes_on) | one_if(is_wanted)) & one_if(slot != key);
      slot = key;
      next->table = table;
      next->ring = turn.ring;
      next->line = line;
      next->top = rank;
      trail_[line] = {turn.line, place};
      next += is_kept;
      line += is_kept;
    } while (choices != 0);
  }
  stacked_ = next - stack_.data();
  trailed_ = line;
}

void Walker::note_best(const Node& node) {
  most_left_ = std::popcount(node.table.filled) - 1;
  best_.clear();
  for (std::uint32_t line = node.line; line != 0; line = trail_[line].before)
    best_.push_back(columns_.card(trail_[line].place));
}

}  // namespace cardsmith::golf
