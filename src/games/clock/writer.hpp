// Clock Patience's decks and answers as text. Each function ends its lines.
#pragma once

#include <array>
#include <string>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/play.hpp"
#include "games/clock/order.hpp"

namespace cardsmith::clock {

/// The statement's answer, "44,KD\n". Inline and of fixed size for the sake of bulk work.
constexpr std::array<char, 6> classic_answer(int exposed, Card last) {
  return {static_cast<char>('0' + exposed / 10),
          static_cast<char>('0' + exposed % 10),
          ',',
          letter(last.rank()),
          letter(last.suit()),
          '\n'};
}

/// "44,KD", or under the relaxed rules "51,7D,7".
void append_answer(std::string& out, const Result& result, Rules rules);

/// Four lines of 13 cards, or 13 labelled piles, with no closing `#`.
void append_deal(std::string& out, const Deck& deck, Order order = Order::bottom);

}  // namespace cardsmith::clock
