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
class Card {
 public:
  /// The ace of diamonds.
  constexpr Card() = default;
  constexpr Card(Suit suit, Rank rank)
      : index_(
            static_cast<std::uint8_t>(cardsmith::index(suit) * kRanks + cardsmith::index(rank))) {}

  /// The card at a place in pack order. Requires 0 <= index < 52.
  static constexpr Card from_index(int index) {
    Card card;
    card.index_ = static_cast<std::uint8_t>(index);
    return card;
  }

  constexpr int index() const { return index_; }
  constexpr Suit suit() const { return static_cast<Suit>(index_ / kRanks); }
  constexpr Rank rank() const { return static_cast<Rank>(index_ % kRanks); }

  friend constexpr bool operator==(Card a, Card b) { return a.index_ == b.index_; }
  friend constexpr bool operator!=(Card a, Card b) { return a.index_ != b.index_; }
  friend constexpr bool operator<(Card a, Card b) { return a.index_ < b.index_; }
  friend constexpr bool operator>(Card a, Card b) { return b < a; }
  friend constexpr bool operator<=(Card a, Card b) { return !(b < a); }
  friend constexpr bool operator>=(Card a, Card b) { return !(a < b); }

 private:
  std::uint8_t index_ = 0;
};

}  // namespace cardsmith
