// Where a patience deals its cards.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cardsmith/cards/card.hpp"

namespace cardsmith::patience {

/// Places on the table: bit n is `Shape::places[n]`.
using PlaceSet = std::uint64_t;

struct Place {
  int line;   ///< Its column, or its row.
  int index;  ///< Along that line.
  int x;      ///< From the left of the table, in half cards.
  /// The places that lie directly on it.
  PlaceSet covered_by = 0;
  bool is_face_down = false;
};

enum class Foundation : std::uint8_t {
  none,
  empty,  ///< It starts with no card.
  dealt,  ///< It starts with the first card after the table's.
  home,   ///< There is one for each suit, which is built up from the ace.
};

struct Shape {
  /// Deals so many cards to the columns in turn.
  static Shape columns(int count, int cards, Foundation foundation);
  /// Deals row by row. Each number is a place's `x`, and a place lies under the two that overlap
  /// it in the next row.
  static Shape rows(const std::vector<std::vector<int>>& rows, Foundation foundation);
  /// Columns of 1, 2, 3 and so on. The face-down cards are dealt first, row by row from the right,
  /// and then one face up on each column, from the right.
  static Shape staircase(int columns);

  /// The same shape with a `base`.
  Shape based_on(Card card) const {
    Shape based = *this;
    based.base = card;
    return based;
  }

  Shape hiding_covered_cards() const {
    Shape hiding = *this;
    hiding.hides_covered_cards = true;
    return hiding;
  }

  Shape with_cells(int count) const {
    Shape with = *this;
    with.cells = count;
    return with;
  }

  /// Whether cards move from column to column. If not, each keeps its place until it is gone.
  bool builds() const { return foundation == Foundation::home; }

  bool has_face_down_cards() const { return places.front().is_face_down; }

  /// How many cards are left over for the talon.
  int talon() const {
    return kCards - static_cast<int>(places.size()) - (foundation == Foundation::dealt ? 1 : 0);
  }

  bool in_rows = false;
  /// How many cards each column, or each row, is dealt.
  std::vector<int> lengths = {};
  /// In the order of dealing.
  std::vector<Place> places = {};
  Foundation foundation = Foundation::none;
  /// Set if the foundation always starts with this card, which is then taken out before the deal.
  std::optional<Card> base = {};
  int cells = 0;
  // No rule depends on the last two.
  /// Whether a player sees a card of the table only once it is free.
  bool hides_covered_cards = false;
  bool shows_talon_top = false;
};

}  // namespace cardsmith::patience
