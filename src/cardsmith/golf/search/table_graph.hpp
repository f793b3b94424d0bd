// Every table that a shape can be left as, whatever its cards, and the steps between them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cardsmith/patience/shape.hpp"

namespace cardsmith::golf {

/// Tables are numbered with the fuller ones first, so a step always leads to a later one.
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

  TableGraph() = default;
  explicit TableGraph(const patience::Shape& shape);

  int size() const { return static_cast<int>(tables_.size()); }
  int cards(int table) const { return tables_[table].cards; }
  patience::PlaceSet filled(int table) const { return tables_[table].filled; }
  /// Every step to a table comes before any step from it.
  const std::vector<Run>& runs() const { return runs_; }

  /// The table that has just these places filled, or -1.
  int find(patience::PlaceSet filled) const { return slots_[slot_of(filled)] - 1; }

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

}  // namespace cardsmith::golf
