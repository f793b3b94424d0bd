// A table of columns as bits, for the games without a talon.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cardsmith/golf/search/ring.hpp"
#include "cardsmith/patience/position.hpp"
#include "cardsmith/patience/search/bits.hpp"

namespace cardsmith::golf {

/// Places are numbered across the bottom cards, then across those on them, and so on. The highest
/// free place is thus in the tallest column, which is the best one to try first.
class Columns {
 public:
  using PlaceSet = patience::PlaceSet;

  struct Table {
    PlaceSet filled = 0;
    /// Like `filled`, but it tells only how many bottom cards of each rank are left. Free ones
    /// uncover nothing, so it does not matter which they are, and covered ones show by their
    /// covers.
    PlaceSet likeness = 0;

    /// It is never 0.
    std::uint64_t key(int top) const { return likeness << 4 | (top + 1); }
  };

  /// Each pile has its free card last. Together they must fit 52 places.
  explicit Columns(const std::vector<patience::Pile>& piles)
      : width_(static_cast<int>(piles.size())) {
    for (int column = 0; column < width_; ++column) {
      int place = column;
      for (const Card card : piles[column]) {
        cards_[place] = card;
        of_rank_[index(card.rank())] |= patience::only(place);
        next_to_[rank_above(index(card.rank()))] |= patience::only(place);
        next_to_[rank_below(index(card.rank()))] |= patience::only(place);
        whole_.filled = whole_.likeness |= patience::only(place);
        place += width_;
      }
    }
  }

  Table whole() const { return whole_; }
  Card card(int place) const { return cards_[place]; }
  PlaceSet of_rank(int rank) const { return of_rank_[rank]; }
  /// The cards that can go on this rank.
  PlaceSet next_to(int rank) const { return next_to_[rank]; }
  PlaceSet bottoms() const { return patience::below(width_); }
  PlaceSet free(Table table) const { return table.filled & ~(table.filled >> width_); }

  /// The free cards of a rank that are worth taking. A line that takes a bottom card while another
  /// of its rank is free works as well with the two swapped, so a bottom card is the last resort.
  PlaceSet choices(Table table, int rank) const {
    const PlaceSet all = free(table) & of_rank_[rank];
    const PlaceSet upper = all & ~bottoms();
    return upper | (patience::lowest(all) & patience::all_if(upper == 0));
  }

  Table without(Table table, int place, int rank) const {
    const PlaceSet taken = patience::only(place);
    const PlaceSet like =
        (table.likeness & of_rank_[rank] & patience::all_if(place < width_)) | (taken & ~bottoms());
    return {table.filled - taken, table.likeness - patience::lowest(like)};
  }

 private:
  int width_;
  Table whole_;
  std::array<Card, kCards> cards_{};
  std::array<PlaceSet, kRanks> of_rank_{};
  std::array<PlaceSet, kRanks> next_to_{};
};

}  // namespace cardsmith::golf
