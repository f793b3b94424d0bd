// A table's number has a digit for each column: how many cards have been taken from it. So the
// tables before it are at fixed distances, and no list of steps has to be read.
#include <memory>
#include <vector>

#include "cardsmith/golf/search/earliest.hpp"
#include "cardsmith/golf/search/sweep.hpp"
#include "cardsmith/patience/search/budget.hpp"

namespace cardsmith::golf {
namespace {

using namespace patience;

class ColumnSweep {
 public:
  ColumnSweep(Variant variant, const Position& position, Budget& budget)
      : timetable_(position.talon, variant), budget_(budget) {
    for (auto& ranks : ranks_) ranks.fill(kNoRank);
    for (int column = 0; column < kColumns; ++column) {
      const Pile& pile = position.table.at(column);
      Pile& cards = cards_[column];
      std::copy_if(pile.rbegin(), pile.rend(), std::back_inserter(cards),
                   [&](Card card) { return !position.gone.contains(card); });
      for (std::size_t i = 0; i < cards.size(); ++i)
        ranks_[column].at(i + 1) = index(cards[i].rank());
      digits_[column] = column < kInner ? kDigits : static_cast<int>(cards.size()) + 1;
      distances_[column + 1] = distances_[column] * digits_[column];
    }
    budget.reserve(distances_.back() * sizeof(Earliest));
    tables_.reset(new Earliest[distances_.back()]);
    start_ = timetable_.at_start(position.top);
  }

  Line best_line() {
    Digits taken{};
    for (int first = 0; first < distances_.back(); first += kBlock) {
      budget_.spend(kBlock);
      fill_block(first, taken);
      for (int column = kInner; column < kColumns && ++taken[column] == digits_[column]; ++column)
        taken[column] = 0;
    }
    find_best(kColumns, 0, 0);
    const auto steps_to = [this](int table) { return arrivals(table); };
    return {moves_to(best_, tables_.get(), timetable_, steps_to), fewest_};
  }

 private:
  static constexpr int kColumns = 7;
  static constexpr int kDigits = 6;
  /// A block is the tables that differ only in the first so many columns.
  static constexpr int kInner = 2;
  static constexpr int kBlock = kDigits * kDigits;

  using Digits = std::array<int, kColumns>;

  void fill_block(int first, const Digits& taken) {
    Earliest* const to = &tables_[first];
    // A column that is still whole has no step. It takes `kNoRank`, which saves a branch.
    std::array<const Earliest*, kColumns> from;
    Digits rank;
    for (int column = kInner; column < kColumns; ++column) {
      from[column] = taken[column] > 0 ? to - distances_[column] : nowhere_.data();
      rank[column] = ranks_[column][taken[column]];
    }
    Earliest found = first == 0 ? start_ : kUnreachable;
    for (int row = 0; row < kDigits; ++row) {
#pragma GCC unroll 6
      for (int step = 0; step < kDigits; ++step) {
        const int i = row * kDigits + step;
        for (int column = kInner; column < kColumns; ++column)
          found = earlier(found, timetable_.taking(rank[column], from[column][i]));
        if (row > 0) found = earlier(found, timetable_.taking(ranks_[1][row], to[i - kDigits]));
        if (step > 0) found = earlier(found, timetable_.taking(ranks_[0][step], to[i - 1]));
        to[i] = found;
        found = kUnreachable;
      }
    }
  }

  /// Among the tables with these digits from `columns` up, which keep `kept` cards there.
  void find_best(int columns, int table, int kept) {
    if (kept > fewest_) return;
    if (columns == 0) {
      const int to_beat = kept < fewest_ ? kNever : tables_[best_][kReached];
      if (tables_[table][kReached] >= to_beat) return;
      best_ = table;
      fewest_ = kept;
      return;
    }
    const int height = static_cast<int>(cards_[columns - 1].size());
    for (int left = 0; left <= height; ++left)
      find_best(columns - 1, table + (height - left) * distances_[columns - 1], kept + left);
  }

  std::vector<Arrival> arrivals(int table) const {
    std::vector<Arrival> all;
    for (int column = 0; column < kColumns; ++column) {
      if (const int taken = table / distances_[column] % digits_[column]; taken > 0)
        all.push_back({table - distances_[column], cards_[column][taken - 1]});
    }
    return all;
  }

  Timetable timetable_;
  Budget& budget_;
  /// In the order that they can be taken.
  std::array<Pile, kColumns> cards_;
  /// For each digit of each column, the rank of the card that was taken last.
  std::array<std::array<int, kDigits>, kColumns> ranks_;
  Digits digits_;
  std::array<int, kColumns + 1> distances_{1};
  /// Something to take `kNoRank` from.
  std::array<Earliest, kBlock> nowhere_{};
  Earliest start_;
  std::unique_ptr<Earliest[]> tables_;  // NOLINT(*-avoid-c-arrays): a vector would clear it
  int best_ = 0;
  int fewest_ = kCards;
};

}  // namespace

Line sweep_columns(Variant variant, const Position& position, Budget& budget) {
  return ColumnSweep(variant, position, budget).best_line();
}

}  // namespace cardsmith::golf
