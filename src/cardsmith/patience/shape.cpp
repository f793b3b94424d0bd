#include "cardsmith/patience/shape.hpp"

#include <cstdlib>

namespace cardsmith::patience {

Shape Shape::columns(int count, int cards, Foundation foundation) {
  Shape shape{.lengths = std::vector<int>(count), .foundation = foundation};
  for (int dealt = 0; dealt < cards; ++dealt) {
    const int column = dealt % count;
    const PlaceSet next = dealt + count < cards ? PlaceSet{1} << (dealt + count) : 0;
    shape.places.push_back({column, shape.lengths[column]++, 2 * column, next});
  }
  return shape;
}

Shape Shape::rows(const std::vector<std::vector<int>>& rows, Foundation foundation) {
  Shape shape{.in_rows = true, .foundation = foundation};
  for (const std::vector<int>& row : rows) {
    const int line = static_cast<int>(shape.lengths.size());
    shape.lengths.push_back(0);
    for (const int x : row) {
      for (Place& above : shape.places) {
        if (above.line == line - 1 && std::abs(above.x - x) == 1)
          above.covered_by |= PlaceSet{1} << shape.places.size();
      }
      shape.places.push_back({line, shape.lengths.back()++, x});
    }
  }
  return shape;
}

Shape Shape::staircase(int columns) {
  Shape shape{.lengths = std::vector<int>(columns), .foundation = Foundation::home};
  const auto deal_row = [&](int leftmost, bool is_face_down) {
    for (int column = columns - 1; column >= leftmost; --column) {
      for (Place& under : shape.places) {
        if (under.line == column && under.covered_by == 0)
          under.covered_by = PlaceSet{1} << shape.places.size();
      }
      shape.places.push_back({column, shape.lengths[column]++, 2 * column, 0, is_face_down});
    }
  };
  for (int leftmost = 1; leftmost < columns; ++leftmost) deal_row(leftmost, true);
  deal_row(0, false);
  return shape;
}

}  // namespace cardsmith::patience
