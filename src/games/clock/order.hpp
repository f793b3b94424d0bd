// The orders in which people list a deck.
#pragma once

#include <cstdint>

#include "cardsmith/clock/deck.hpp"

namespace cardsmith::clock {

enum class Order : std::uint8_t {
  bottom,  ///< The statement's: the last card is dealt first.
  dealt,   ///< The first card is dealt first.
  piles,   ///< Pile by pile from one o'clock to the centre, each from its top.
};

/// Where the statement's order lists the card that this order lists nth.
constexpr int place_listed(Order order, int nth) {
  if (order == Order::piles)
    return Deck::place(static_cast<Rank>(nth / kPileSize), nth % kPileSize);
  return order == Order::dealt ? kCards - 1 - nth : nth;
}

}  // namespace cardsmith::clock
