// A FreeCell position as the search holds it.
#pragma once

#include <array>
#include <cstdint>

#include "cardsmith/tableau/suits.hpp"

namespace cardsmith::freecell {

/// No move puts a card where it does not fit. So a *misfit*, which lies on a card that is not its
/// parent, has never moved, and nor has any card under it. A column is thus known by its last run.
class Column {
 public:
  /// In place of a misfit, for a run that has nothing under it.
  static constexpr int kFloor = 0;
  static constexpr int kBases = kCards + 1;

  constexpr Column() = default;
  constexpr Column(CardSet run, int base) : bits_(run.bits() | std::uint64_t(base) << kCards) {}

  static constexpr int base_of(Card misfit) { return misfit.index() + 1; }

  CardSet run() const { return CardSet::from_bits(bits_); }
  /// Says which misfit starts the run.
  int base() const { return static_cast<int>(bits_ >> kCards); }
  /// That card, or nothing.
  CardSet misfit() const { return CardSet::from_bits(std::uint64_t{1} << base() >> 1); }
  bool empty() const { return bits_ == 0; }
  std::uint64_t bits() const { return bits_; }

  /// The run's lowest and highest ranks, from 0. There must be a run.
  int low() const { return __builtin_ctz(ranks()); }
  int high() const { return 31 - __builtin_clz(ranks()); }
  CardSet top() const { return run() & tableau::all_of(Rank(low())); }

  friend bool operator==(Column, Column) = default;

 private:
  unsigned ranks() const {
    const std::uint64_t colours = run().bits() | run().bits() >> 2 * kRanks;
    return (colours | colours >> kRanks) & ((1U << kRanks) - 1);
  }

  std::uint64_t bits_ = 0;
};

/// Wider games are easy, and are left to the general search.
inline constexpr int kMostColumns = 10;

struct Layout {
  std::array<Column, kMostColumns> columns;
  CardSet cells;
  CardSet home;
  /// The last card of each column, and the cards in cells.
  CardSet free;

  bool is_won() const { return home == CardSet::pack(); }

  /// The cards that can go home now and will never be missed. Besides the spare cards, there are
  /// those whose two children are at home, for those cannot come back.
  CardSet safe() const {
    using namespace tableau;
    const CardSet ready = due(home) & free;
    return ready.empty() ? ready : ready & (spare(home) | raised(turned(both_twins(home), 1)));
  }
};

}  // namespace cardsmith::freecell
