// A layout for a terminal or for print: of a fixed width, and with its piles spread out to be read.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "games/patience/show/layout.hpp"

namespace cardsmith::patience {

/// Whether hidden cards are named, or are shown as a player sees them.
enum class View : std::uint8_t { all_cards, players };

/// The stacks of one role, under one name.
struct Tray {
  enum class Kind : std::uint8_t { side_by_side, first_on_top, last_on_top };

  std::string_view name;
  Kind kind;
  /// Only cards that lie side by side have gaps.
  std::vector<std::optional<Card>> cards = {};
  /// How many more lie under those, and are only counted.
  int buried = 0;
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
  /// In steps.
  int depth;
};

struct Sheet {
  explicit Sheet(const Layout& layout);

  /// Leaves so many cards of the waste in view.
  void square_waste(int cards);

  std::vector<Tray> trays;
  /// A very wide table is cut into two, one above the other.
  std::vector<Band> bands;
  /// In half cards.
  int width;
};

}  // namespace cardsmith::patience
