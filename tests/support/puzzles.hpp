// Small positions such as an author composes. Hardly any of them comes from a deal.
#pragma once

#include <algorithm>

#include "cardsmith/cards/pack.hpp"
#include "cardsmith/cards/random.hpp"
#include "cardsmith/patience/sketch.hpp"

namespace cardsmith::testing {

/// A dozen cards or so, in no order. They suit the game well enough that some puzzles are won.
inline patience::Pile puzzle_cards(const patience::Shape& shape, Random& random) {
  patience::Pile cards;
  for (int suit = 0; suit < kSuits; ++suit) {
    for (int i = 0, count = random.below(shape.builds() ? 6 : 4); i < count; ++i) {
      cards.emplace_back(Suit(suit), Rank(shape.builds() ? kRanks - 1 - i : 5 - i));
      if (shape.foundation == patience::Foundation::none)
        cards.emplace_back(Suit(suit), Rank(6 + i));
    }
  }
  for (int i = 1; i < std::ssize(cards); ++i) std::swap(cards[i], cards[random.below(i + 1)]);
  return cards;
}

inline void turn_some_down(const patience::Sketch& table, patience::Position& position,
                           Random& random) {
  for (const auto& column : table) {
    for (int down = column.empty() ? 0 : random.below(static_cast<int>(column.size())); down-- > 0;)
      position.set_face_down(*column[down]);
  }
}

inline patience::Position random_puzzle(const patience::Shape& shape, Random& random) {
  patience::Position beside{.cells = std::vector<std::optional<Card>>(shape.cells)};
  if (shape.foundation == patience::Foundation::dealt ||
      (shape.has_foundation() && random.below(2) == 0))
    beside.top = Card(Suit::spades, Rank(6));
  if (const int passes = shape.description.passes; passes < 9)
    beside.redeals = random.below(passes);
  patience::Sketch table(shape.lines());
  const int lines = 1 + random.below(shape.lines());
  for (const Card card : puzzle_cards(shape, random)) {
    const int where = random.below(10);
    int line = shape.in_rows ? 0 : random.below(lines);
    while (!shape.builds() && std::ssize(table[line]) == shape.lengths[line])
      line = (line + 1) % shape.lines();
    if (where < 3 && shape.talon() > 0) {
      (where == 0 && shape.has_waste() ? beside.waste : beside.talon).push_back(card);
    } else if (where < shape.cells && !beside.cells[where]) {
      beside.cells[where] = card;
    } else {
      table[line].emplace_back(card);
    }
  }
  if (shape.has_face_down_cards()) turn_some_down(table, beside, random);
  return composed(shape, table, beside);
}

}  // namespace cardsmith::testing
