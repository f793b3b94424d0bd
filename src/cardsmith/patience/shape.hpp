// Where a patience deals its cards.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cardsmith/cards/copies.hpp"
#include "cardsmith/patience/description.hpp"

namespace cardsmith::patience {

/// Places on the table: bit n is `Shape::places[n]`.
using PlaceSet = std::uint64_t;

struct Place {
  int line;   ///< Its column, or its row.
  int index;  ///< Along that line.
  int x;      ///< From the left of the table, in half cards.
  /// The places that lie directly on it. It is empty on a table of more than 64 places.
  PlaceSet covered_by = 0;
  bool is_face_down = false;
};

enum class Foundation : std::uint8_t {
  none,
  empty,  ///< It starts with no card.
  dealt,  ///< It starts with the first card after the table's.
  home,   ///< There is one for each suit of each pack, which is built upwards.
};

struct Shape {
  /// Requires a description that `check_description` accepts.
  static Shape described_by(const Description& game);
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
    with.cells = with.description.cells = count;
    return with;
  }

  /// The same columns, dealt in another order.
  Shape dealt(Description::Dealing dealing) const;

  /// Whether cards move from column to column. If not, each keeps its place until it is gone.
  bool builds() const { return foundation == Foundation::home; }

  /// Whether the cards that go make one pile, whose top says what may go next.
  bool has_foundation() const {
    return foundation == Foundation::empty || foundation == Foundation::dealt;
  }

  bool has_face_down_cards() const;

  /// Whether the deal sets the rank that starts the homes.
  bool has_base_rank() const { return description.start == Description::Start::card; }

  /// Whether it builds, and has no cards but those that lie face up in columns, in cells and at
  /// home.
  bool is_open() const {
    return builds() && !has_face_down_cards() && talon() == 0 && reserve() == 0;
  }

  bool has_waste() const {
    return talon() > 0 && !has_foundation() && description.talon == Description::Talon::waste;
  }

  /// How many columns, or rows, the table has.
  int lines() const { return static_cast<int>(lengths.size()); }

  /// The `x` of each place, line by line.
  std::vector<std::vector<int>> xs() const;

  /// How many cards are left over for the talon.
  int talon() const {
    return description.cards() - static_cast<int>(places.size()) -
           description.cards_beside_table() - (foundation == Foundation::dealt ? 1 : 0);
  }

  /// How many cards the reserve is dealt, whether it is open or not.
  int reserve() const { return description.reserve + description.open_reserve; }

  /// All the cards of the game.
  WideCardSet cards() const { return WideCardSet::packs(description.packs, description.suits); }

  bool in_rows = false;
  /// How many cards each column, or each row, is dealt.
  std::vector<int> lengths = {};
  /// In the order of dealing.
  std::vector<Place> places = {};
  Foundation foundation = Foundation::none;
  /// Set if the foundation always starts with this card, which is then taken out before the deal.
  std::optional<Card> base = {};
  int cells = 0;
  // No rule depends on the next two.
  /// Whether a player sees a card of the table only once it is free.
  bool hides_covered_cards = false;
  bool shows_talon_top = false;
  /// What the shape was made from. In a game that does not build, only `passes` is a rule of play.
  Description description = {};
};

}  // namespace cardsmith::patience
