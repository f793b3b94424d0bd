// Which position the general search takes next.
#pragma once

#include <map>
#include <optional>
#include <queue>

#include "cardsmith/patience/search/trail.hpp"

namespace cardsmith::tableau {

/// Positions compete only within one level. A draw to the columns makes any position look worse,
/// so across stages nothing would ever be drawn.
struct Level {
  /// It rises as the talon is used up.
  int stage = 0;
  /// How many steps were taken.
  int depth = 0;

  friend bool operator<(Level a, Level b) {
    return std::pair(a.stage, a.depth) < std::pair(b.stage, b.depth);
  }
};

/// Sweeps through the levels in order, again and again, and takes the cheapest position of each.
/// The first sweep is a greedy game. Many sweeps do the work of a wide beam, but they repeat
/// nothing and drop nothing. So wins are short, and an empty frontier proves a loss.
class Frontier {
 public:
  struct Entry {
    Level level;
    patience::Mark line;
  };

  explicit Frontier(patience::Budget& budget) : budget_(budget) {}

  void add(Entry entry, int cost) {
    levels_.try_emplace(entry.level, patience::Budgeted<Ranked>(budget_))
        .first->second.push({cost, ~entry.line});
  }

  std::optional<Entry> take() {
    if (levels_.empty()) return std::nullopt;
    auto next = levels_.upper_bound(last_);
    if (stalled_for_ >= kLongestStall) next = levels_.lower_bound({last_.stage + 1, 0});
    if (next == levels_.end()) next = levels_.begin();
    auto& [level, queue] = *next;
    const auto [cost, age] = queue.top();
    const bool starts_stage = level.stage != last_.stage || level.depth <= last_.depth;
    if (starts_stage || cost < lowest_cost_) {
      lowest_cost_ = cost;
      stalled_for_ = 0;
    }
    ++stalled_for_;
    last_ = level;
    queue.pop();
    if (queue.empty()) levels_.erase(next);
    return Entry{last_, ~age};
  }

 private:
  /// A sweep leaves a stage after so many levels with no gain.
  static constexpr int kLongestStall = 20;

  /// Of equal costs, the newest goes first.
  using Ranked = std::pair<int, patience::Mark>;
  using Queue = std::priority_queue<Ranked, patience::BudgetedVector<Ranked>, std::greater<>>;

  patience::Budget& budget_;
  std::map<Level, Queue, std::less<>, patience::Budgeted<std::pair<const Level, Queue>>> levels_{
      budget_};
  Level last_{.stage = -1};
  int lowest_cost_ = 0;
  int stalled_for_ = 0;
};

}  // namespace cardsmith::tableau
