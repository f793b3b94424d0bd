// An easier game, with far fewer positions. If it is lost, so is the real one.
//
// Twins, such as 7H and 7D, can do the same things everywhere but at home. Most positions of a hard
// deal differ only in which twin lies where. In the easier game, some pairs are *mixed*: once both
// twins are in cells or in the last runs of columns, they may change places at any time.
#pragma once

#include <algorithm>

#include "cardsmith/freecell/deal.hpp"
#include "cardsmith/patience/search/bits.hpp"

namespace cardsmith::freecell {

class Twins {
 public:
  /// With no card mixed, this is the real game.
  Twins(const Deal& deal, CardSet mixed) : deal_(deal), mixed_(mixed), seconds_(mixed & kSeconds) {}

  /// The cards that may now change places with their twins.
  CardSet unsure(const Layout& layout) const {
    if (mixed_.empty()) return {};
    CardSet movable = layout.cells;
    for (const Column column : deal_.columns_of(layout)) movable |= column.run() - column.misfit();
    return mixed_ & tableau::both_twins(movable);
  }

  /// The card must be unsure.
  static void swap(Layout& layout, Card card) {
    const CardSet pair = tableau::either_twin(card);
    const auto swapped = [&](CardSet set) { return (set - pair) | tableau::twins(set & pair); };
    for (Column& column : layout.columns) column = {swapped(column.run()), column.base()};
    layout.cells = swapped(layout.cells);
    layout.free = swapped(layout.free);
  }

  /// Whether the two are one position of this game. The order of the columns does not matter, and
  /// the cells hold whatever is left.
  bool are_alike(const Layout& a, const Layout& b) const {
    const auto ours = deal_.columns_of(a);
    return a.home == b.home &&
           std::is_permutation(ours.begin(), ours.end(), b.columns.begin(),
                               [&](Column x, Column y) { return likeness(x) == likeness(y); });
  }

  std::uint64_t hash(const Layout& layout) const {
    std::uint64_t sum = layout.home.bits();
    for (const Column column : deal_.columns_of(layout)) {
      const std::uint64_t spread = patience::scattered(likeness(column));
      sum += spread ^ spread >> 29;
    }
    return patience::scattered(sum);
  }

 private:
  static constexpr int kToTwin = 2 * kRanks;
  static constexpr CardSet kSeconds = CardSet::from_bits(~patience::below(kToTwin));

  /// Each mixed card is written as the first of the pair.
  std::uint64_t likeness(Column column) const {
    const std::uint64_t seconds = column.bits() & seconds_.bits();
    return column.bits() ^ seconds ^ seconds >> kToTwin;
  }

  const Deal& deal_;
  CardSet mixed_;
  CardSet seconds_;
};

}  // namespace cardsmith::freecell
