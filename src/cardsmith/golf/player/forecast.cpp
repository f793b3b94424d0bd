#include "cardsmith/golf/player/forecast.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

#include "cardsmith/golf/rules.hpp"
#include "cardsmith/patience/search/quickly.hpp"

namespace cardsmith::golf {
namespace {

using patience::quickly;

constexpr int kDraws = Forecast::kMostDraws;
/// With more, there are too many tables to spend a second look on each.
constexpr int kMostCarefulDraws = 13;
/// A place for the card that an empty column does not have.
constexpr int kNoRank = kRanks;

/// One for each number of draws left, from none.
class Chances {
 public:
  void fill(float chance) {
    for (Lanes& part : parts_) part = Lanes{} + chance;
  }
  float operator[](int draws) const { return parts_[draws / kLanes][draws % kLanes]; }
  void set_to_best(const Chances& a, const Chances& b) {
    for (int i = 0; i < kParts; ++i)
      parts_[i] = a.parts_[i] > b.parts_[i] ? a.parts_[i] : b.parts_[i];
  }
  /// It leaves out the parts that lie wholly before `first`.
  void add(float weight, const void* more, int first = 0) {
    for (int i = first / kLanes; i < kParts; ++i) {
      Lanes part;
      std::memcpy(&part, static_cast<const char*>(more) + i * sizeof part, sizeof part);
      parts_[i] += weight * part;
    }
  }

 private:
  static constexpr int kLanes = 8;
  static constexpr int kParts = kDraws / kLanes;
  using Lanes [[gnu::vector_size(kLanes * sizeof(float))]] = float;

  alignas(
      32) Lanes parts_[kParts];  // NOLINT(*-avoid-c-arrays): a template would drop the attribute
};

/// Works out each table from those that it can become, which are numbered before it. It first
/// assumes that a card is always taken after a draw, if one can be. Then it allows a second draw
/// instead.
class Pass {
 public:
  Pass(Variant variant, const Forecast::Columns& columns, const Forecast::Ranks& unseen)
      : cards_(std::reduce(unseen.begin(), unseen.end())),
        cards_of_(1 << kRanks),
        waits_(cards_ + 1) {
    for (int top = 0; top < kRanks; ++top) {
      odds_[top] = static_cast<float>(unseen[top]) / static_cast<float>(cards_);
      for (int side = 0; side < 2; ++side) {
        const int rank = (top + (side == 0 ? 1 : kRanks - 1)) % kRanks;
        const bool goes = goes_on(Rank(rank), Rank(top), variant);
        guests_[top][side] = goes ? rank : kNoRank;
        hosts_[rank] |= goes ? 1U << top : 0;
      }
    }
    for (unsigned ranks = 1; ranks < cards_of_.size(); ++ranks)
      cards_of_[ranks] = cards_of_[ranks & (ranks - 1)] + unseen[std::countr_zero(ranks)];
    for (int useful = 0; useful <= cards_; ++useful) {
      const float miss = 1 - static_cast<float>(useful) / static_cast<float>(cards_);
      for (int i = kDraws; i < 2 * kDraws; ++i)
        waits_[useful][i] = i == kDraws ? 1 : waits_[useful][i - 1] * miss;
    }
    for (std::size_t i = 0, stride = 1; i < columns.size(); stride *= columns[i++].size() + 1) {
      columns_[i].ranks.assign(columns[i].size() + 2, kNoRank);
      std::copy(columns[i].begin(), columns[i].end(), columns_[i].ranks.begin() + 1);
      columns_[i].after.resize(stride);
    }
  }

  /// For each table in turn, its chance before a draw when so many are left.
  void run(std::vector<float>& chances, int draws) {
    for (float& chance : chances) {
      unsigned useful = 0;
      for (const Column& column : columns_) {
        const int rank = column.ranks[column.height];
        useful |= hosts_[rank];
        by_taking_[rank].set_to_best(by_taking_[rank], column.after[column.slot]);
      }
      by_taking_[kNoRank].fill(0);
#pragma GCC unroll 16
      for (int top = 0; top < kRanks; ++top)
        on_top_[top].set_to_best(by_taking_[guests_[top][0]], by_taking_[guests_[top][1]]);
      Chances by_drawing;
      by_drawing.fill(1);
      chance = &chance == chances.data() ? 1 : draw<false>(by_drawing, useful, draws);
      if (draws <= kMostCarefulDraws && &chance != chances.data())
        chance = draw<true>(by_drawing, useful, draws);
      for (Column& column : columns_) {
        column.after[column.slot].set_to_best(by_drawing, on_top_[column.ranks[column.height + 1]]);
        by_taking_[column.ranks[column.height]].fill(0);
      }
      go_to_next_table();
    }
  }

 private:
  struct Column {
    /// By height, with no rank at each end.
    std::vector<int> ranks;
    /// A ring. It keeps the chances just after this column's next card was taken, until the pass
    /// comes to the table that has that card.
    std::vector<Chances> after;
    std::size_t slot = 0;
    std::size_t height = 0;
  };

  /// Sets the chances before a draw, and gives the one with so many left. If `kMayPass`, the player
  /// may leave a card and draw again, for the chances that were there before.
  template <bool kMayPass>
  float draw(Chances& by_drawing, unsigned useful, int draws) const {
    Chances hit{};
#pragma GCC unroll 16
    for (int top = 0; top < kRanks; ++top) {
      Chances best;
      if (kMayPass) best.set_to_best(on_top_[top], by_drawing);
      const float odds = kMayPass ? odds_[top] * static_cast<float>(useful >> top & 1) : odds_[top];
      hit.add(odds, kMayPass ? &best : &on_top_[top]);
    }
    const float* const waits = waits_[cards_of_[useful]].data() + kDraws;
    by_drawing.fill(0);
#pragma GCC unroll 16
    for (int left = 1; left < kDraws; ++left) by_drawing.add(hit[left - 1], waits - left, left);
    return hit[draws - 1] + waits[1] * by_drawing[draws - 1];
  }

  void go_to_next_table() {
    for (Column& column : columns_)
      column.slot = column.slot + 1 == column.after.size() ? 0 : column.slot + 1;
    for (Column& column : columns_) {
      if (++column.height + 1 < column.ranks.size()) return;
      column.height = 0;
    }
  }

  int cards_;
  std::array<float, kRanks> odds_{};
  std::array<std::array<int, 2>, kRanks> guests_{};
  /// As sets of ranks.
  std::array<unsigned, kRanks + 1> hosts_{};
  /// How many unseen cards each set of ranks has.
  std::vector<int> cards_of_;
  /// By how many cards are of use: zeros, and then the chance that 0, 1, 2… draws all miss them.
  std::vector<std::array<float, 2 * kDraws>> waits_;
  std::array<Column, Forecast::kMostColumns> columns_;
  /// The best that taking a card gives, for each rank on the foundation.
  std::array<Chances, kRanks + 1> on_top_{};
  /// The same for each rank that is taken.
  std::array<Chances, kRanks + 1> by_taking_{};
};

}  // namespace

Forecast::Forecast(Variant variant, Columns columns, const Ranks& unseen, int draws)
    : columns_(std::move(columns)), unseen_(unseen), draws_(draws) {
  for (int i = 0; i < kMostColumns; ++i)
    strides_[i + 1] = strides_[i] * static_cast<int>(columns_[i].size() + 1);
  for (int top = 0; top < kRanks; ++top) {
    talon_.insert(talon_.end(), unseen[top], top);
    for (int rank = 0; rank < kRanks; ++rank)
      takes_[top][rank] = goes_on(Rank(rank), Rank(top), variant);
  }
  if (is_exact()) return;
  independent_.resize(strides_.back());
  Pass pass(variant, columns_, unseen);
  quickly([&] { pass.run(independent_, draws); });
}

bool Forecast::covers(const Columns& columns, const Ranks& unseen, int draws) const {
  const auto is_start_of = [](const std::vector<int>& part, const std::vector<int>& whole) {
    return part.size() <= whole.size() && std::equal(part.begin(), part.end(), whole.begin());
  };
  return unseen == unseen_ && draws == draws_ &&
         std::equal(columns.begin(), columns.end(), columns_.begin(), is_start_of);
}

bool Forecast::is_exact() const {
  constexpr int kMostExactDraws = 5;
  return draws_ <= kMostExactDraws && std::ssize(talon_) == draws_;
}

double Forecast::chance(const Columns& columns) {
  Table table = 0;
  for (int i = 0; i < kMostColumns; ++i) table += strides_[i] * static_cast<int>(columns[i].size());
  return is_exact() ? exact_before_draw(table, (1U << draws_) - 1) : independent_[table];
}

float Forecast::exact_before_draw(Table table, unsigned talon) {
  if (table == 0 || talon == 0) return table == 0 ? 1 : 0;
  const std::uint64_t key = std::uint64_t{talon} << 32 | table;
  if (const auto known = exact_.find(key); known != exact_.end()) return known->second;
  float sum = 0;
  // Of equal ranks the first is always drawn, so that equal talons are the same set.
  for (unsigned rest = talon; rest != 0;) {
    const int first = std::countr_zero(rest);
    const float chance = exact_after(talon_[first], table, talon - (1U << first));
    for (; rest != 0 && talon_[std::countr_zero(rest)] == talon_[first]; rest &= rest - 1)
      sum += chance;
  }
  return exact_[key] = sum / static_cast<float>(std::popcount(talon));
}

float Forecast::exact_after(int rank, Table table, unsigned talon) {
  float best = exact_before_draw(table, talon);
  for (int i = 0; i < kMostColumns && best < 1; ++i) {
    const int cards = height(table, i);
    if (cards > 0 && takes_[rank][columns_[i][cards - 1]])
      best = std::max(best, exact_after(columns_[i][cards - 1], table - strides_[i], talon));
  }
  return best;
}

}  // namespace cardsmith::golf
