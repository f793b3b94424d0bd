// The 52 playing cards.
#pragma once

#include <cstdint>

namespace cardsmith {

enum class Suit : std::uint8_t { diamonds, clubs, hearts, spades };

// clang-format off
enum class Rank : std::uint8_t {
  ace, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king
};
// clang-format on

inline constexpr int kSuits = 4;
inline constexpr int kRanks = 13;
inline constexpr int kCards = kSuits * kRanks;

/// Counts from 0 in the order declared, for use as an array index.
constexpr int index(Suit suit) { return static_cast<int>(suit); }
constexpr int index(Rank rank) { return static_cast<int>(rank); }

constexpr bool is_red(Suit suit) { return suit == Suit::diamonds || suit == Suit::hearts; }

/// One card, in one byte. Cards compare in pack order: DA..DK, CA..CK, HA..HK, SA..SK.
/// An index from 52 up is a further copy of one of these: see copies.hpp.
class Card {
 public:
  /// The ace of diamonds.
  constexpr Card() = default;
  constexpr Card(Suit suit, Rank rank)
      : index_(
            static_cast<std::uint8_t>(cardsmith::index(suit) * kRanks + cardsmith::index(rank))) {}

  /// The card at a place in pack order. Requires 0 <= index < 208.
  static constexpr Card from_index(int index) {
    Card card;
    card.index_ = static_cast<std::uint8_t>(index);
    return card;
  }

  constexpr int index() const { return index_; }
  constexpr Suit suit() const { return static_cast<Suit>(kSuitOfRow >> index_ / kRanks * 2 & 3); }
  constexpr Rank rank() const { return static_cast<Rank>(index_ % kRanks); }
  /// The first copy of this card.
  constexpr Card face() const { return {suit(), rank()}; }

  friend constexpr bool operator==(Card a, Card b) { return a.index_ == b.index_; }
  friend constexpr bool operator!=(Card a, Card b) { return a.index_ != b.index_; }
  friend constexpr bool operator<(Card a, Card b) { return a.index_ < b.index_; }
  friend constexpr bool operator>(Card a, Card b) { return b < a; }
  friend constexpr bool operator<=(Card a, Card b) { return !(b < a); }
  friend constexpr bool operator>=(Card a, Card b) { return !(a < b); }

 private:
  static constexpr std::uint64_t kSuitOfRow = 0xFFEEE4E4;

  std::uint8_t index_ = 0;
};

}  // namespace cardsmith
