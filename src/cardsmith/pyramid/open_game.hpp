// A bound for Pyramid, from an easier game that is quick to solve.
#pragma once

#include "cardsmith/patience/search/position_table.hpp"
#include "cardsmith/pyramid/layout.hpp"

namespace cardsmith::pyramid {

/// Pyramid with the whole stock in play at all times. Whatever the real game allows, this allows
/// too, so the real game cannot leave fewer cards.
class OpenGame {
 public:
  using PlaceSet = patience::PlaceSet;

  OpenGame(const Layout& layout, patience::Budget& budget)
      : layout_(layout), budget_(budget), known_(budget) {}

  /// Takes a card from the real game's cards, and from the `open` places that stand for them here.
  static void remove(const Layout& layout, Layout::Cards& cards, PlaceSet& open, int place) {
    if (place < Layout::kTablePlaces) {
      cards = layout.without(cards, place);
      open &= cards.filled | ~Layout::kTable;
    } else {
      cards.filled -= patience::only(place);
      open -= first_in_stock(open, layout.alike(place));
    }
  }

  /// The fewest cards that can be left, of those that count.
  int fewest_left(Layout::Cards cards);

 private:
  /// Only the ranks in the stock matter here. It always loses its first card of a rank, so that
  /// stocks with the same ranks are the same set.
  static PlaceSet first_in_stock(PlaceSet filled, PlaceSet rank) {
    return patience::lowest(filled & rank & ~Layout::kTable);
  }

  Layout::Cards paired_with_stock(Layout::Cards cards, int place) const;

  int search(Layout::Cards cards);

  const Layout& layout_;
  patience::Budget& budget_;
  patience::PositionTable known_;
};

}  // namespace cardsmith::pyramid
