// Every table that a shape can be left as, whatever its cards, and the steps between them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cardsmith/patience/shape.hpp"

namespace cardsmith::golf {

/// For a part of a shape that neither covers the rest nor is covered by it. Tables are numbered
/// with the fuller ones first, so a step always leads to a later one.
class TableGraph {
 public:
  struct Step {
    std::uint16_t from;
    std::uint16_t to;
  };

  /// A run is taken a few steps at a time. Its last step is repeated to fill the last few.
  using Steps = std::array<Step, 4>;

  /// All the steps that take the card at one place, from tables with the same number of cards.
  struct Run {
    int place;
    std::vector<Steps> steps;
  };

  struct Arrival {
    int from;
    int place;
  };

  TableGraph() = default;
  TableGraph(const patience::Shape& shape, patience::PlaceSet part);

  int size() const { return static_cast<int>(tables_.size()); }
  int cards(int table) const { return tables_[table].cards; }
  /// Every step to a table comes before any step from it.
  const std::vector<Run>& runs() const { return runs_; }

  /// The table that has just these of the part's places filled, or -1.
  int find(patience::PlaceSet filled) const {
    return slots_[slot_of(filled & tables_[0].filled)] - 1;
  }
  std::vector<Arrival> arrivals(int table) const;

 private:
  struct Table {
    patience::PlaceSet filled;
    int cards;
  };

  std::size_t slot_of(patience::PlaceSet filled) const;
  std::uint16_t add(Table table);

  std::vector<Table> tables_;
  std::vector<Run> runs_;
  /// A hash table of each table's number plus one.
  std::vector<std::uint16_t> slots_;
};

/// A whole table is one table of each part. Golf's 279,936 are thus two small graphs.
struct Tables {
  TableGraph outer;
  TableGraph inner;
  /// For each outer table.
  std::vector<std::vector<TableGraph::Arrival>> outer_arrivals = {};
};

Tables tables_of(const patience::Shape& shape);

}  // namespace cardsmith::golf
