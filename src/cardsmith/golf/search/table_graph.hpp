// Every table that a shape can be left as, whatever its cards, and the steps between them.
#pragma once

#include <cstdint>
#include <vector>

#include "cardsmith/patience/shape.hpp"

namespace cardsmith::golf {

/// For a part of a shape that neither covers the rest nor is covered by it.
struct TableGraph {
  struct Table {
    patience::PlaceSet filled;
    int cards;
    /// The steps that lead here are those from `first_step` to before `end_step`.
    std::uint32_t first_step = 0;
    std::uint32_t end_step = 0;
  };

  /// Taking the card at a place.
  struct Step {
    std::uint16_t from;
    std::uint16_t to;
    std::uint16_t place;
  };

  /// Which table has just these of the part's places filled.
  int find(patience::PlaceSet filled) const;

  /// Fuller tables come first, so a step always leads to a later one.
  std::vector<Table> tables;
  /// In the order of `to`.
  std::vector<Step> steps;
};

/// A whole table is one table of each part. Golf's 279,936 are thus two small graphs.
struct Tables {
  TableGraph outer;
  TableGraph inner;
};

Tables tables_of(const patience::Shape& shape);

}  // namespace cardsmith::golf
