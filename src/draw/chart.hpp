// A bar chart of chances.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/svg.hpp"

namespace cardsmith::draw {

struct Bar {
  struct Interval {
    double low;
    double high;
  };

  std::string label;
  double chance;
  std::optional<Interval> interval = {};
  bool is_win = false;
};

/// There must be a bar whose chance is above 0. `axis` says what the labels are.
Svg chart(const std::vector<Bar>& bars, std::string_view axis, Frame frame);

}  // namespace cardsmith::draw
