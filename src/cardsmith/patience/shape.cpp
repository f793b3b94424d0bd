#include "cardsmith/patience/shape.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <tuple>
#include <utility>

namespace cardsmith::patience {
namespace {

/// In the order of dealing.
std::vector<Place> places_in(const Description& game) {
  const auto face_down = [&](int column) {
    return game.face_down.empty() ? 0 : game.face_down[column];
  };
  std::vector<Place> places;
  for (int column = 0; column < std::ssize(game.columns); ++column) {
    for (int row = 0; row < game.columns[column]; ++row)
      places.push_back({column, row, 2 * column, 0, row < face_down(column)});
  }
  const auto turn = [&](const Place& place) {
    if (game.dealing == Description::Dealing::from_left)
      return std::tuple(0, place.index, place.line);
    if (place.is_face_down) return std::tuple(0, place.index, -place.line);
    return std::tuple(1, place.index - face_down(place.line), -place.line);
  };
  std::sort(places.begin(), places.end(),
            [&](const Place& a, const Place& b) { return turn(a) < turn(b); });
  return places;
}

}  // namespace

Shape Shape::described_by(const Description& game) {
  Shape shape{.lengths = game.columns,
              .places = places_in(game),
              .foundation = Foundation::home,
              .cells = game.cells,
              .description = game};
  if (shape.places.size() > std::numeric_limits<PlaceSet>::digits) return shape;
  std::vector<Place*> last(shape.lengths.size());
  for (std::size_t i = 0; i < shape.places.size(); ++i) {
    if (Place* const under = std::exchange(last[shape.places[i].line], &shape.places[i]))
      under->covered_by = PlaceSet{1} << i;
  }
  return shape;
}

Shape Shape::columns(int count, int cards, Foundation foundation) {
  Description game{.columns = std::vector<int>(count)};
  for (int dealt = 0; dealt < cards; ++dealt) ++game.columns[dealt % count];
  Shape shape = described_by(game);
  shape.foundation = foundation;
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
  Description game{.dealing = Description::Dealing::from_right};
  for (int column = 0; column < columns; ++column) {
    game.columns.push_back(column + 1);
    game.face_down.push_back(column);
  }
  return described_by(game);
}

Shape Shape::dealt(Description::Dealing dealing) const {
  Shape other = *this;
  other.description.dealing = dealing;
  if (!in_rows) other.places = described_by(other.description).places;
  return other;
}

std::vector<std::vector<int>> Shape::xs() const {
  std::vector<std::vector<int>> all(lengths.size());
  for (const Place& place : places) all[place.line].push_back(place.x);
  return all;
}

bool Shape::has_face_down_cards() const {
  return std::any_of(places.begin(), places.end(),
                     [](const Place& place) { return place.is_face_down; });
}

}  // namespace cardsmith::patience
