// Every column that a search has met, each kept once and known by a number.
//
// A column is a shorter column and one card more, so they make a tree:
//
//     empty ── 9S ── 8H ── 7C
//               └─── 8D
//
// Far fewer columns occur than positions. So a position is a few numbers, equal columns have equal
// numbers, and all that depends on one column is worked out only once.
#pragma once

#include "cardsmith/patience/search/bits.hpp"
#include "cardsmith/patience/search/hash_index.hpp"
#include "cardsmith/tableau/search/looks.hpp"

namespace cardsmith::tableau {

using ColumnId = std::uint32_t;
inline constexpr ColumnId kSpace = 0;

struct Column {
  /// The same column without its top card.
  ColumnId under = kSpace;
  Face card = 0;
  /// That card, or `kBlank` if it is hidden. Nothing else in the column depends on a hidden card.
  Face top = 0;
  bool is_face_down = false;
  /// Whether a move could have put its top card there: see twins.hpp.
  bool is_mixed = false;
  /// How many cards, from the top, may be picked up together; and how many follow in one suit.
  std::uint8_t loose = 0;
  std::uint8_t in_suit = 0;
  FaceSet cards = 0;
  /// Its cards, but for the mixed ones at its top.
  FaceSet unmixed = 0;
  Looks looks = {};
};

class Columns {
 public:
  /// If it `hides` face-down cards, they look blank, and turn up only when they are told to.
  Columns(const patience::Description& game, const Weights& weights, patience::Budget& budget,
          bool hides);

  /// The next new column may move them all.
  const Column& operator[](ColumnId id) const { return all_[id]; }

  ColumnId with(ColumnId under, Face card, bool is_face_down = false) {
    const auto is_it = [&](std::uint32_t number) {
      const Column& column = all_[number + 1];
      return column.under == under && column.card == card && column.is_face_down == is_face_down;
    };
    const ColumnId id =
        index_.number_of(patience::scattered(std::uint64_t{under} * kCards + card), is_it) + 1;
    if (id == all_.size()) all_.push_back(built(under, card, is_face_down));
    return id;
  }

  /// Puts on `to` so many cards from the top of `from`.
  ColumnId with_top_of(ColumnId to, ColumnId from, int count) {
    const Face card = all_[from].top;
    return with(count > 1 ? with_top_of(to, all_[from].under, count - 1) : to, card);
  }

  /// Takes so many cards off, and turns up the next.
  ColumnId without(ColumnId id, int count) {
    for (; count > 0; --count) id = all_[id].under;
    return hides_ ? id : turned_up(id);
  }
  ColumnId turned_up(ColumnId id) {
    return all_[id].is_face_down ? with(all_[id].under, all_[id].card) : id;
  }

  /// Writes each mixed card as its first twin.
  ColumnId mixed(ColumnId id) {
    const Column column = all_[id];
    return column.is_mixed ? with(mixed(column.under), fitting.first_twin(column.top)) : id;
  }

  const Fitting fitting;

 private:
  Column built(ColumnId under, Face card, bool is_face_down) const;

  bool hides_;
  bool moves_groups_;
  Fitting in_run_;
  const Weights& weights_;
  patience::BudgetedVector<Column> all_;
  /// It leaves out the space.
  patience::HashIndex index_;
};

}  // namespace cardsmith::tableau
