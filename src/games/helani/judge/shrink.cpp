#include "games/helani/judge/shrink.hpp"

#include <algorithm>
#include <numeric>

namespace cardsmith::helani {
namespace {

/// A deal's costs as the steps from each card to the next more expensive one.
class Staircase {
 public:
  explicit Staircase(const Deal& deal) : start_(deal.start()), end_(deal.end()) {
    std::iota(order_.begin(), order_.end(), 0);
    std::stable_sort(order_.begin(), order_.end(),
                     [&](int a, int b) { return deal.costs()[a] < deal.costs()[b]; });
    for (int i = 0; i < kCards; ++i) {
      steps_[i] = deal.costs()[order_[i]] - (i == 0 ? 0 : deal.costs()[order_[i - 1]]);
    }
  }

  /// With some steps divided, but not made lower than `least`. The cheapest card may become free.
  Deal lowered(int first, int count, int divisor, int least) const {
    Deal::Costs costs{};
    for (int i = 0, cost = 0; i < kCards; ++i) {
      const int lowest = std::min(steps_[i], i == 0 && order_[0] != end_.index() ? 0 : least);
      cost += i >= first && i < first + count ? std::max(lowest, steps_[i] / divisor) : steps_[i];
      costs[order_[i]] = cost;
    }
    return {start_, end_, costs};
  }

 private:
  Card start_;
  Card end_;
  std::array<int, kCards> order_{};
  std::array<int, kCards> steps_{};
};

/// Lowers all the steps at once if it can, then ever fewer at a time.
Deal lower_steps(Deal deal, int least, const judge::StillFails<Deal>& still_fails) {
  const auto try_lowering = [&](int first, int count, int divisor) {
    const Deal lower = Staircase(deal).lowered(first, count, divisor, least);
    // The statement promises that a path is not free.
    const bool made_free = lower.cost(lower.end()) == 0 && deal.cost(deal.end()) > 0;
    if (lower == deal || made_free || !still_fails(lower)) return false;
    deal = lower;
    return true;
  };
  for (const int count : {kCards, 26, 13, 4, 1}) {
    for (int first = 0; first < kCards; first += count) {
      for (const int divisor : {kMaxCost + 1, 10, 2}) {
        while (try_lowering(first, count, divisor)) continue;
      }
    }
  }
  return deal;
}

}  // namespace

Deal shrink(const Deal& deal, bool may_add_ties, const judge::StillFails<Deal>& still_fails) {
  const Deal lower = lower_steps(deal, 1, still_fails);
  return may_add_ties ? lower_steps(lower, 0, still_fails) : lower;
}

}  // namespace cardsmith::helani
