// A deal of Pyramid as bits.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "cardsmith/patience/position.hpp"
#include "cardsmith/patience/search/bits.hpp"

namespace cardsmith::pyramid {

/// Which cards must go.
enum class Clear : std::uint8_t { table, all };

/// Places 0 to 27 are the table's. The rest hold the stock: the waste from its bottom, and then the
/// talon from its top. Draws and redeals never change that order.
///
/// A king only ever stands in the way, so it goes as soon as it can. For the stock's kings that is
/// before they could part any two cards, so their places start empty.
class Layout {
 public:
  using PlaceSet = patience::PlaceSet;

  static constexpr int kTablePlaces = 28;
  static constexpr PlaceSet kTable = patience::below(kTablePlaces);

  /// The places that are filled, and those of the table's that are free.
  struct Cards {
    PlaceSet filled = 0;
    PlaceSet free = 0;
    int on_table = 0;
  };

  Layout(const patience::Shape& shape, const patience::Position& position, Clear clear);

  /// The same deal, later in the game.
  Layout from(Cards cards, int talon_place, int redeals) const {
    Layout later = *this;
    later.start_ = cards;
    later.talon_place_ = talon_place;
    later.redeals_ = redeals;
    return later;
  }

  Cards start() const { return start_; }
  /// The place of the talon's top, or of the first card after it.
  int talon_place() const { return talon_place_; }
  /// How many are still to come.
  int redeals() const { return redeals_; }
  Card card(int place) const { return cards_[place]; }
  /// The places of the cards with this one's rank, and of those that make 13 with it.
  PlaceSet alike(int place) const { return alike_[place]; }
  PlaceSet partners(int place) const { return partners_[place]; }
  /// The places of the kings, and of the cards that a win removes.
  PlaceSet kings() const { return kings_; }
  PlaceSet must_go() const { return clear_ == Clear::table ? kTable : ~PlaceSet(); }

  /// Those that count, if the game stops here.
  int cards_left(Cards cards) const {
    if (clear_ == Clear::table) return cards.on_table;
    const auto is_buried = [&](PlaceSet above) { return (above & cards.filled) != 0; };
    return std::popcount(cards.filled & ~kTable) + cards.on_table +
           static_cast<int>(std::count_if(above_kings_.begin(), above_kings_.end(), is_buried));
  }
  /// The fewest that can count, if no more go from the table.
  int fewest_left(Cards cards) const {
    return cards.on_table + (clear_ == Clear::all ? unpaired(cards.filled & ~kTable) : 0);
  }

  /// Removes a free card of the table, and the kings that this frees.
  Cards without(Cards cards, int place) const {
    cards = {cards.filled - patience::only(place), cards.free - patience::only(place),
             cards.on_table - 1};
    for (PlaceSet beneath = beneath_[place]; beneath != 0;) {
      const int under = patience::pop_lowest(beneath);
      if ((cards.filled & covered_by_[under]) != 0) continue;
      cards.free |= patience::only(under);
      if ((kings_ & patience::only(under)) != 0) cards = without(cards, under);
    }
    return cards;
  }

 private:
  int unpaired(PlaceSet places) const;

  Clear clear_;
  int redeals_;
  /// In the last pass, a king in the waste stays until the cards on it have gone. These are their
  /// places, for each such king.
  std::vector<PlaceSet> above_kings_;
  std::array<Card, kCards> cards_{};
  std::array<PlaceSet, kCards> alike_{};
  std::array<PlaceSet, kCards> partners_{};
  std::array<PlaceSet, kTablePlaces> covered_by_{};
  std::array<PlaceSet, kTablePlaces> beneath_{};
  PlaceSet kings_ = 0;
  Cards start_;
  int talon_place_ = kTablePlaces;
};

}  // namespace cardsmith::pyramid
