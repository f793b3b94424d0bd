// The steps that led to each position of a search.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "cardsmith/patience/search/budgeted.hpp"

namespace cardsmith::patience {

/// Names a line of steps in a trail. 0 is the line with no steps.
using Mark = std::uint32_t;

/// A tree of lines, in which those that begin alike share their steps.
template <class Step>
class Trail {
 public:
  explicit Trail(Budget& budget) : links_(budget) {}

  Mark extend(Mark line, Step step) {
    links_.push_back({line, step});
    return newest();
  }
  Mark newest() const { return static_cast<Mark>(links_.size()); }
  void forget_after(Mark line) { links_.resize(line); }

  std::vector<Step> steps_of(Mark line) const {
    std::vector<Step> steps;
    for (; line != 0; line = links_[line - 1].before) steps.push_back(links_[line - 1].step);
    std::reverse(steps.begin(), steps.end());
    return steps;
  }

 private:
  struct Link {
    Mark before;
    Step step;
  };

  BudgetedVector<Link> links_;
};

}  // namespace cardsmith::patience
