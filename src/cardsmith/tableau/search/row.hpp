// Which cards of a row are still there: bit n is its card n.
#pragma once

#include <bit>
#include <cstdint>

#include "cardsmith/patience/search/bits.hpp"

namespace cardsmith::tableau {

class Row {
 public:
  constexpr Row() = default;
  /// The cards from `first`, up to but not with `end`.
  static constexpr Row between(int first, int end) {
    return Row((Bits{1} << end) - (Bits{1} << first));
  }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(low()) + std::popcount(high()); }
  /// The row must not be empty.
  constexpr int first() const {
    return low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high());
  }
  /// One more than its last card, or 0.
  constexpr int end() const {
    return high() != 0 ? 128 - std::countl_zero(high()) : 64 - std::countl_zero(low());
  }

  constexpr std::uint64_t hash() const {
    return patience::scattered(patience::scattered(high()) + low());
  }

  constexpr void remove(int card) { bits_ &= ~(Bits{1} << card); }
  constexpr int pop_first() {
    const int card = first();
    bits_ &= bits_ - 1;
    return card;
  }

  friend constexpr Row operator&(Row a, Row b) { return Row(a.bits_ & b.bits_); }

 private:
  __extension__ using Bits = unsigned __int128;

  constexpr explicit Row(Bits bits) : bits_(bits) {}
  constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(bits_); }
  constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(bits_ >> 64); }

  Bits bits_ = 0;
};

}  // namespace cardsmith::tableau
