// A player who may take a card now, or after more draws, loses nothing by taking it now: the table
// and the foundation's top are then the same, and the cards not drawn can still be drawn. So all
// that matters about a table is how early each rank can be played from it. That is one vector for
// each table, and it follows from the vectors of the tables with one card more.
#include "cardsmith/golf/search/sweep.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>
#include <utility>

#include "cardsmith/golf/rules.hpp"
#include "cardsmith/patience/search/budget.hpp"

namespace cardsmith::golf {
namespace {

using namespace patience;

/// For each rank, the fewest draws after which it can be played. The last lane holds the fewest
/// after which the table is reached at all.
using Earliest [[gnu::vector_size(16)]] = std::uint8_t;

constexpr int kReached = 15;
/// More than any talon allows.
constexpr std::uint8_t kNever = 31;
constexpr Earliest kUnreachable = Earliest{} + kNever;

Earliest earlier(Earliest a, Earliest b) { return a < b ? a : b; }

class Sweep {
 public:
  Sweep(const Shape& shape, const Tables& tables, Variant variant, const Position& position,
        Budget& budget)
      : outer_(tables.outer),
        inner_(tables.inner),
        outer_arrivals_(tables.outer_arrivals),
        budget_(budget),
        is_reached_(outer_.size()) {
    for (std::size_t place = 0; place < shape.places.size(); ++place) {
      cards_[place] = position.at(shape.places[place]);
      ranks_[place] = index(cards_[place].rank());
    }
    tabulate_talon(position.talon, variant);
    const PlaceSet filled = filled_places(shape, position);
    start_ = best_ = {outer_.find(filled), inner_.find(filled)};
    const std::size_t count = static_cast<std::size_t>(outer_.size()) * inner_.size();
    budget.reserve(count * sizeof(Earliest));
    earliest_.reset(new Earliest[count]);
    std::fill_n(block(start_.outer), inner_.size(), kUnreachable);
    block(start_.outer)[start_.inner] =
        position.top ? after_[index(position.top->rank())][0] : Earliest{};
  }

  Line best_line() {
    for (int outer = start_.outer; outer < outer_.size(); ++outer) {
      if (outer != start_.outer && !take_outer_steps(outer)) continue;
      budget_.spend(inner_.size());
      is_reached_[outer] = true;
      take_inner_steps(block(outer));
      note_best(outer);
    }
    return {moves_to(best_), cards_on(best_)};
  }

 private:
  struct Table {
    int outer;
    int inner;

    friend bool operator==(Table, Table) = default;
  };

  void tabulate_talon(const Pile& talon, Variant variant) {
    std::array<Earliest, kRanks> waits{};  // 0 for the ranks that go on this one
    for (int top = 0; top < kRanks; ++top) {
      for (int rank = 0; rank < kRanks; ++rank)
        waits[top][rank] = goes_on(Rank(rank), Rank(top), variant) ? 0 : kNever;
      after_[top].fill(kUnreachable);
    }
    Earliest by_drawing = kUnreachable;
    for (int draws = static_cast<int>(talon.size()); draws >= 0; --draws) {
      for (int top = 0; top < kRanks; ++top)
        after_[top][draws] = earlier(by_drawing, waits[top] + static_cast<std::uint8_t>(draws));
      if (draws > 0) by_drawing = after_[index(talon[draws - 1].rank())][draws];
    }
  }

  /// The vectors of all the tables that share their outer part.
  Earliest* block(int outer) const {
    return &earliest_[static_cast<std::size_t>(outer) * inner_.size()];
  }
  const Earliest& at(Table table) const { return block(table.outer)[table.inner]; }
  int cards_on(Table table) const { return outer_.cards(table.outer) + inner_.cards(table.inner); }

  /// The vector after taking a card of this rank, as early as it can be taken.
  const Earliest& taking(int rank, const Earliest& from) const { return after_[rank][from[rank]]; }

  /// Says whether any table of the block can be reached.
  bool take_outer_steps(int outer) {
    Earliest* const to = block(outer);
    const int size = inner_.size();
    bool is_written = false;
    for (const auto [before, place] : outer_arrivals_[outer]) {
      if (!is_reached_[before]) continue;
      const Earliest* const from = block(before);
      const int rank = ranks_[place];
#pragma GCC unroll 8
      for (int i = 0; i < size; ++i)
        to[i] = is_written ? earlier(to[i], taking(rank, from[i])) : taking(rank, from[i]);
      is_written = true;
    }
    return is_written &&
           std::any_of(to, to + size, [](Earliest table) { return table[kReached] != kNever; });
  }

  void take_inner_steps(Earliest* tables) const {
    for (const TableGraph::Run& run : inner_.runs()) {
      const int rank = ranks_[run.place];
      for (const TableGraph::Steps steps : run.steps) {
        // All are read before any is written, so that no read has to wait for a write.
        std::array<Earliest, std::tuple_size_v<TableGraph::Steps>> found;
        for (std::size_t i = 0; i < steps.size(); ++i)
          found[i] = earlier(tables[steps[i].to], taking(rank, tables[steps[i].from]));
        for (std::size_t i = 0; i < steps.size(); ++i) tables[steps[i].to] = found[i];
      }
    }
  }

  void note_best(int outer) {
    for (Table table{outer, inner_.size() - 1};
         table.inner >= 0 && cards_on(table) <= cards_on(best_); --table.inner) {
      const int to_beat = cards_on(table) < cards_on(best_) ? kNever : at(best_)[kReached];
      if (at(table)[kReached] < to_beat) best_ = table;
    }
  }

  struct Taken {
    Table from;
    int place;
  };

  /// A step that gives this lane of the table its value.
  Taken step_behind(Table table, int lane) const {
    const auto explains = [&](Table from, int place) {
      return is_reached_[from.outer] && taking(ranks_[place], at(from))[lane] == at(table)[lane];
    };
    for (const TableGraph::Arrival step : outer_arrivals_[table.outer]) {
      if (explains({step.from, table.inner}, step.place))
        return {{step.from, table.inner}, step.place};
    }
    for (const TableGraph::Arrival step : inner_.arrivals(table.inner)) {
      if (explains({table.outer, step.from}, step.place))
        return {{table.outer, step.from}, step.place};
    }
    throw std::logic_error("the sweep reached a table from nowhere");
  }

  Moves moves_to(Table table) const {
    Moves moves;
    int lane = kReached;
    while (table != start_) {
      const auto [from, place] = step_behind(table, lane);
      moves.insert(moves.end(), at(table)[lane] - at(from)[ranks_[place]], Move::draw());
      moves.push_back(Move::take(cards_[place]));
      table = from;
      lane = ranks_[place];
    }
    moves.insert(moves.end(), at(start_)[lane], Move::draw());
    std::reverse(moves.begin(), moves.end());
    return moves;
  }

  const TableGraph& outer_;
  const TableGraph& inner_;
  const std::vector<std::vector<TableGraph::Arrival>>& outer_arrivals_;
  Budget& budget_;
  std::array<Card, kCards> cards_{};
  std::array<std::uint8_t, kCards> ranks_{};
  /// The vector when a rank has just been played, after so many draws.
  std::array<std::array<Earliest, kNever + 1>, kRanks> after_{};
  /// Only the blocks that are reached are ever written or read.
  std::unique_ptr<Earliest[]> earliest_;  // NOLINT(*-avoid-c-arrays): a vector would clear it
  std::vector<bool> is_reached_;
  Table start_{};
  Table best_{};
};

}  // namespace

Line sweep(const Shape& shape, const Tables& tables, Variant variant, const Position& position,
           Budget& budget) {
  return Sweep(shape, tables, variant, position, budget).best_line();
}

}  // namespace cardsmith::golf
