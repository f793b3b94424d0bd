// Where a position's cards are shown. The terminal, the figures and the page draw this.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "cardsmith/patience/position.hpp"

namespace cardsmith::patience {

/// Cards beside the table.
struct Tray {
  enum class Kind : std::uint8_t {
    side_by_side,
    first_on_top,
    last_on_top,
  };

  std::string_view name;
  Kind kind;
  /// Only cards that lie side by side have gaps.
  std::vector<std::optional<Card>> cards = {};
};

/// A card on the table, or an empty column.
struct Slot {
  std::optional<Card> card;
  int x;  ///< In half cards.
  int y;  ///< Each step down covers the step before.
  bool is_covered = false;
};

/// Part of the table, from its top to its bottom and then from left to right.
struct Band {
  std::vector<Slot> slots = {};
  /// In steps. It does not shrink as cards go, so that the rest stay where they are.
  int depth = 0;
};

struct Layout {
  std::vector<Tray> trays = {};
  /// A very wide table is cut into two, one above the other.
  std::vector<Band> bands = {};
  /// In half cards.
  int width = 0;
  bool in_rows = false;
  /// For the standard notation, which names the columns.
  bool numbers_columns = false;
  /// What a player cannot see.
  CardSet hidden = {};
  /// Those of them that are on the table.
  CardSet face_down = {};
};

/// `widest` is in half cards.
Layout layout_of(const Shape& shape, const Position& position, int widest = 26);

}  // namespace cardsmith::patience
