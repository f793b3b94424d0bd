// A player who may take a card now, or after more draws, loses nothing by taking it now: the table
// and the foundation's top are then the same, and the cards not drawn can still be drawn. So all
// that matters about a table is how early each rank can be played from it. That is one vector for
// each table, and it follows from the vectors of the tables with one card more.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

#include "cardsmith/golf/rules.hpp"

namespace cardsmith::golf {

/// For each rank, the fewest draws after which it can be played. The last lane holds the fewest
/// after which the table is reached at all.
using Earliest [[gnu::vector_size(16)]] = std::uint8_t;

inline constexpr int kReached = 15;
/// To take a card of this rank reaches nothing.
inline constexpr int kNoRank = kRanks;
/// A draw counts as so much, which lets a lane pick a vector from an array with no shift.
inline constexpr std::uint8_t kDraw = 8;
/// More draws than any talon allows.
inline constexpr std::uint8_t kNever = 31 * kDraw;
inline constexpr Earliest kUnreachable = Earliest{} + kNever;

inline Earliest earlier(Earliest a, Earliest b) { return a < b ? a : b; }

/// What a talon of up to 30 cards does to those vectors.
class Timetable {
 public:
  Timetable(const patience::Pile& talon, Variant variant) {
    std::array<Earliest, kRanks> waits{};  // 0 for the ranks that go on this one
    for (auto& row : after_) row.fill(kUnreachable);
    for (int top = 0; top < kRanks; ++top) {
      for (int rank = 0; rank < kReached; ++rank)
        waits[top][rank] = rank < kRanks && goes_on(Rank(rank), Rank(top), variant) ? 0 : kNever;
    }
    Earliest by_drawing = kUnreachable;
    for (int draws = static_cast<int>(talon.size()); draws >= 0; --draws) {
      const auto now = static_cast<std::uint8_t>(draws * kDraw);
      for (int top = 0; top < kRanks; ++top)
        after_[top][draws] = earlier(by_drawing, waits[top] | now);
      if (draws > 0) by_drawing = after_[index(talon[draws - 1].rank())][draws];
    }
  }

  Earliest at_start(std::optional<Card> top) const {
    return top ? after_[index(top->rank())][0] : Earliest{};
  }

  /// The vector after taking a card of this rank, as early as it can be taken.
  const Earliest& taking(int rank, const Earliest& from) const {
    const auto* const row = reinterpret_cast<const char*>(after_[rank].data());
    return *reinterpret_cast<const Earliest*>(row + from[rank] * (sizeof(Earliest) / kDraw));
  }

 private:
  /// The vector when a rank has just been played, after so many draws.
  std::array<std::array<Earliest, kNever / kDraw + 1>, kRanks + 1> after_;
};

/// A step to a table.
struct Arrival {
  int from;
  Card card;
};

/// The line that reaches a table as early as it can. `arrivals(table)` lists the steps to one, and
/// is empty only at the start.
patience::Moves moves_to(int table, const Earliest* tables, const Timetable& timetable,
                         const auto& arrivals) {
  using patience::Move;
  patience::Moves moves;
  int lane = kReached;
  for (auto steps = arrivals(table); !steps.empty(); steps = arrivals(table)) {
    const auto step = std::find_if(steps.begin(), steps.end(), [&](Arrival each) {
      return timetable.taking(index(each.card.rank()), tables[each.from])[lane] ==
             tables[table][lane];
    });
    if (step == steps.end()) throw std::logic_error("the sweep reached a table from nowhere");
    const int rank = index(step->card.rank());
    moves.insert(moves.end(), (tables[table][lane] - tables[step->from][rank]) / kDraw,
                 Move::draw());
    moves.push_back(Move::take(step->card));
    table = step->from;
    lane = rank;
  }
  moves.insert(moves.end(), tables[table][lane] / kDraw, Move::draw());
  std::reverse(moves.begin(), moves.end());
  return moves;
}

}  // namespace cardsmith::golf
