// How the kernels play without a branch, so that many decks can go in step.
//
// A pile is a queue of four. A move puts the current card under its pile and takes the top one.
// Piles are numbered as a row lists them: 0 is the centre and 12 is one o'clock. A card's code is
//
//     0 0 s s p p p p      its suit and its pile
//
// The game opens by putting a card for a 14th pile, the sink, under the centre. That card comes up
// when the fourth king goes under, and the sink holds only more of it. So after 52 further moves
// every game has stopped, the moves not spent in the sink are the cards exposed, and the bottom of
// the centre is the last king.
#pragma once

#include <cstdint>

#include "cardsmith/clock/deck.hpp"

namespace cardsmith::batch {

inline constexpr std::uint8_t kSink = kRanks;
inline constexpr std::uint8_t kPileMask = 0x0F;
inline constexpr int kSuitShift = 4;

constexpr std::uint8_t code_of(Card card) {
  return static_cast<std::uint8_t>(index(card.suit()) << kSuitShift |
                                   clock::Deck::place(card.rank(), 0));
}

}  // namespace cardsmith::batch
