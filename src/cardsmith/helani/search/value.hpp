// What the rest of a game comes to, as one number.
#pragma once

#include <cstdint>

#include "cardsmith/helani/rules.hpp"

namespace cardsmith::helani {

/// Cost * 64 + cards, so that values add up and compare by cost, then by cards.
using Value = std::int64_t;

inline constexpr int kCardBits = 6;

/// Above every path's value, and still within 32 bits.
inline constexpr Value kDeadEnd = 0xFFFFFFFF;

constexpr Value weight_of(int cost) { return (Value{cost} << kCardBits) + 1; }
constexpr int cost_of(Value value) { return static_cast<int>(value >> kCardBits); }
constexpr int cards_of(Value value) { return static_cast<int>(value % (1 << kCardBits)); }

static_assert(kCards < 1 << kCardBits && kCards * weight_of(kMaxCost) < kDeadEnd);

}  // namespace cardsmith::helani
