// Sets of cards as bit masks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>

#include "cardsmith/cards/card.hpp"

namespace cardsmith {

/// A set of the 52 cards. Every operation takes constant time, and iteration is in pack order.
///
///        A  2  3 ...  K
///     D  0  1  2 ... 12      Bit n is the card whose index is n.
///     C 13 14 15 ... 25
///     H 26 27 28 ... 38
///     S 39 40 41 ... 51
class CardSet {
 public:
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Card;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Card;

    constexpr explicit Iterator(std::uint64_t rest = 0) : rest_(rest) {}
    constexpr Card operator*() const { return Card::from_index(__builtin_ctzll(rest_)); }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(Iterator other) const { return rest_ == other.rest_; }
    constexpr bool operator!=(Iterator other) const { return rest_ != other.rest_; }

   private:
    std::uint64_t rest_;
  };

  constexpr CardSet() = default;
  /// A card converts to the set of just that card, so `unused - card` reads as it should.
  constexpr CardSet(Card card) : bits_(std::uint64_t{1} << card.index()) {}

  static constexpr CardSet pack() { return CardSet((std::uint64_t{1} << kCards) - 1); }
  /// Bits above the 52nd are dropped.
  static constexpr CardSet from_bits(std::uint64_t bits) { return CardSet(bits) & pack(); }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return __builtin_popcountll(bits_); }
  constexpr bool has_several() const { return (bits_ & (bits_ - 1)) != 0; }
  constexpr bool contains(Card card) const { return (bits_ >> card.index() & 1) != 0; }
  constexpr bool intersects(CardSet other) const { return (bits_ & other.bits_) != 0; }

  /// The earliest and the latest card in pack order. The set must not be empty.
  constexpr Card first() const { return *begin(); }
  constexpr Card last() const { return Card::from_index(63 - __builtin_clzll(bits_)); }

  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(); }

  friend constexpr CardSet operator|(CardSet a, CardSet b) { return CardSet(a.bits_ | b.bits_); }
  friend constexpr CardSet operator&(CardSet a, CardSet b) { return CardSet(a.bits_ & b.bits_); }
  friend constexpr CardSet operator-(CardSet a, CardSet b) { return CardSet(a.bits_ & ~b.bits_); }
  friend constexpr bool operator==(CardSet a, CardSet b) { return a.bits_ == b.bits_; }
  friend constexpr bool operator!=(CardSet a, CardSet b) { return a.bits_ != b.bits_; }
  constexpr CardSet& operator|=(CardSet other) { return *this = *this | other; }
  constexpr CardSet& operator&=(CardSet other) { return *this = *this & other; }
  constexpr CardSet& operator-=(CardSet other) { return *this = *this - other; }

 private:
  constexpr explicit CardSet(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_ = 0;
};

}  // namespace cardsmith
