// A position and a step, as the general search holds them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>

#include "cardsmith/tableau/search/columns.hpp"
#include "cardsmith/tableau/search/row.hpp"

namespace cardsmith::tableau {

/// Places that are alike are sorted, so that positions which differ only in their order are equal.
struct State {
  static constexpr int kMostHomes = 2 * kSuits;

  /// The waste from its bottom, the talon from its top, and then the reserve. No move changes that
  /// order, and no card comes back.
  Row stock;
  std::array<ColumnId, patience::Description::kMostColumns> columns;
  /// How many cards each has. Those of a suit stand together, with the highest first.
  std::array<std::uint8_t, kMostHomes> homes;
  /// A face plus one, or 0 for an empty cell. The highest is first.
  std::array<std::uint8_t, patience::Description::kMostCells> cells;
  /// The stock's cards before this one are in the waste.
  std::uint16_t drawn;
  /// How many are still allowed, where they are limited.
  std::uint16_t redeals;
  /// The column that was just lent a card, and must take the next one: see `Steps::add_loans`.
  ColumnId lent;
  /// So that no byte is left unset.
  std::uint64_t padding;

  int at_home() const { return std::accumulate(homes.begin(), homes.end(), 0); }
  bool is_won() const {
    const auto is_empty = [](const auto& places) {
      return std::all_of(places.begin(), places.end(), [](auto place) { return place == 0; });
    };
    return is_empty(columns) && cells[0] == 0 && stock.empty();
  }
};

/// A card's move, with any draws and redeals that bring it into play; or a draw to the columns.
struct Step {
  /// A lower number is the index of a column.
  enum Place : std::uint8_t {
    cell = patience::Description::kMostColumns,
    home,
    reserve,
    this_pass,
    next_pass,
    talon,  ///< The step is a draw to the columns.
  };

  Face card = 0;
  std::uint8_t from = talon;
  /// From a column, how many cards move. From elsewhere, which cell, home or card of the stock.
  std::uint8_t at = 0;
  std::uint8_t to = 0;

  static constexpr bool is_column(int place) { return place < cell; }
  constexpr int cards() const { return is_column(from) ? at : 1; }
  constexpr Step going(int place) const {
    return {card, from, at, static_cast<std::uint8_t>(place)};
  }
};

}  // namespace cardsmith::tableau
