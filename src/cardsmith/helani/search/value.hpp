// What the rest of a game comes to, as one number.
#pragma once

#include <algorithm>
#include <cstdint>

#include "cardsmith/helani/position.hpp"

namespace cardsmith::helani {

using detail::helanis_picks;
using detail::Position;

/// Cost * 64 + cards, so that values add up and compare by cost, then by cards.
using Value = std::int64_t;

inline constexpr int kCardBits = 6;

/// Above every path's value, and still within 32 bits.
inline constexpr Value kDeadEnd = 0xFFFFFFFF;
inline constexpr Value kAnyFinish = kDeadEnd - 1;

constexpr Value weight_of(int cost) { return (Value{cost} << kCardBits) + 1; }
constexpr int cost_of(Value value) { return static_cast<int>(value >> kCardBits); }
constexpr int cards_of(Value value) { return static_cast<int>(value % (1 << kCardBits)); }

/// What is known of a value.
struct Bounds {
  Value at_least = 0;
  Value at_most = kDeadEnd;

  constexpr bool exact() const { return at_least == at_most; }

  /// What to probe next. Probes get slower as the budget nears the value, so it rises by eighths
  /// until one succeeds; after that the gap is halved.
  constexpr Value next_budget() const {
    if (at_most == kDeadEnd) return std::min(kAnyFinish, at_least + at_least / 8);
    return (at_least + at_most - 1) / 2;
  }
};

static_assert(kCards < 1 << kCardBits && kCards * weight_of(kMaxCost) < kDeadEnd);

}  // namespace cardsmith::helani
