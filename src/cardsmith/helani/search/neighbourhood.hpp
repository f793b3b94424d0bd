// What can be told about a card from the three ranks around it, by one look-up.
#pragma once

#include <array>
#include <cstdint>

#include "cardsmith/helani/grid.hpp"

namespace cardsmith::helani {

struct Neighbourhood {
  /// Which neighbours are free: one bit for each of `steps_from(card)`.
  std::uint8_t exits;
  /// How many cards of other suits are free in the ranks on either side.
  std::uint8_t nearby : 4;
  /// How many of those are two suits away.
  std::uint8_t opposite : 3;
  /// False proves that laying the card cuts nothing off: its free neighbours join up without it.
  bool may_split : 1;
};

inline constexpr int kExitSets = 16;

constexpr std::array<CardSet, 4> steps_from(Card card) {
  return {detail::suit_up(card), detail::suit_down(card), detail::rank_up(card),
          detail::rank_down(card)};
}

/// The twelve cards around a card, wrapping included, make a number, drawn here for C5:
///
///        4  5  6
///     C  0  1  2
///     H  3  4  5
///     S  6  7  8
///     D  9 10 11
class NeighbourhoodTable {
 public:
  NeighbourhoodTable();

  Neighbourhood operator()(Card card, CardSet free) const {
    constexpr std::uint64_t kColumn = 0x8004002001;
    const Shifts shifts = shifts_[card.index()];
    const std::uint64_t rows = (free.bits() >> shifts.below & kColumn) +
                               (free.bits() >> shifts.own & kColumn) * 2 +
                               (free.bits() >> shifts.above & kColumn) * 4;
    // The product lays the four rows side by side in its top 12 bits; they are then rotated.
    const std::uint64_t window = rows * 0x10040100400000 >> 52;
    return by_window_[(window * 0x1001 >> shifts.suit) % kWindows];
  }

 private:
  static constexpr int kWindows = 1 << 12;

  struct Shifts {
    std::uint8_t below, own, above, suit;
  };

  std::array<Shifts, kCards> shifts_{};
  std::array<Neighbourhood, kWindows> by_window_{};
};

}  // namespace cardsmith::helani
