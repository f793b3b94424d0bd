// The chance of clearing columns that are all in view, when only the talon is unknown.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "cardsmith/golf/games.hpp"

namespace cardsmith::golf {

/// With few draws left it is exact. With more, it takes each draw to be independent of the others,
/// and one pass over all the tables gives every chance.
class Forecast {
 public:
  static constexpr int kMostColumns = 7;
  static constexpr int kMostDraws = 16;

  /// The indexes of each column's ranks, with the free card last.
  using Columns = std::array<std::vector<int>, kMostColumns>;
  /// How many of the cards that might be drawn have each rank.
  using Ranks = std::array<int, kRanks>;

  /// Requires at least one draw, and at least as many cards as draws.
  Forecast(Variant variant, Columns columns, const Ranks& unseen, int draws);

  /// Whether it is for this talon, and for columns from which these could be left.
  bool covers(const Columns& columns, const Ranks& unseen, int draws) const;
  bool is_exact() const;
  /// For a player who draws next. Requires columns that it covers.
  double chance(const Columns& columns);

 private:
  /// Each column's height is one digit.
  using Table = int;

  int height(Table table, int column) const {
    return table % strides_[column + 1] / strides_[column];
  }

  /// The talon is a set of places in `talon_`.
  float exact_before_draw(Table table, unsigned talon);
  float exact_after(int rank, Table table, unsigned talon);

  Columns columns_;
  Ranks unseen_;
  int draws_;
  std::array<int, kMostColumns + 1> strides_{1};
  /// Whether the second rank goes on the first.
  std::array<std::array<bool, kRanks>, kRanks> takes_{};
  /// The ranks of the unseen cards, in order.
  std::vector<int> talon_;
  std::vector<float> independent_;
  std::unordered_map<std::uint64_t, float> exact_;
};

}  // namespace cardsmith::golf
