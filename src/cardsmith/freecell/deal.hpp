// What stays the same throughout a search of FreeCell, and what a move does.
#pragma once

#include <algorithm>
#include <span>

#include "cardsmith/freecell/layout.hpp"
#include "cardsmith/patience/move.hpp"
#include "cardsmith/patience/position.hpp"

namespace cardsmith::freecell {

/// What is under a misfit.
struct Beneath {
  Column column;
  /// The last card of that, or nothing.
  CardSet top;
  /// All the cards under the misfit.
  CardSet cards;
  /// What those cards cost, and the misfit itself for lying there: see cost.hpp.
  int cost = 0;
  int lowest_rank = kRanks;
};

struct Deal {
  explicit Deal(const patience::Position& position);

  std::span<const Column> columns_of(const Layout& layout) const {
    return std::span(layout.columns).first(width);
  }

  /// The column whose last run holds the card. There must be one.
  int column_of(const Layout& layout, Card card) const {
    int found = 0;
    for (int i = 1; i < width; ++i) found += layout.columns[i].run().contains(card) ? i : 0;
    return found;
  }

  void play(Layout& layout, patience::Move move) const {
    using Kind = patience::Move::Kind;
    const CardSet cards = lift(layout, move.card);
    if (move.kind == Kind::home) {
      layout.home |= cards;
      layout.free -= cards;
    } else if (move.kind == Kind::cell) {
      layout.cells |= cards;
    } else if (move.kind == Kind::onto) {
      Column& column = layout.columns[column_of(layout, move.other)];
      column = {column.run() | cards, column.base()};
      layout.free -= move.other;
    } else {
      *std::find(layout.columns.begin(), layout.columns.end(), Column()) = {cards, Column::kFloor};
    }
  }

  Layout start;
  int width;
  int cells;
  /// For each base of a column.
  std::array<Beneath, Column::kBases> beneath;

 private:
  /// Takes up the card and all that lies on it.
  CardSet lift(Layout& layout, Card card) const {
    if (layout.cells.contains(card)) {
      layout.cells -= card;
      return card;
    }
    Column& column = layout.columns[column_of(layout, card)];
    const CardSet lifted = column.run() & tableau::ranks_below(index(card.rank()) + 1);
    const CardSet rest = column.run() - lifted;
    const Beneath& under = beneath[column.base()];
    layout.free |= rest.empty() ? under.top : rest & tableau::parents(card);
    column = rest.empty() ? under.column : Column(rest, column.base());
    return lifted;
  }
};

}  // namespace cardsmith::freecell
