#include "games/patience/layout.hpp"

#include <algorithm>
#include <cstdlib>

namespace cardsmith::patience {
namespace {

Tray home_tray(CardSet gone) {
  Tray home{"Home", Tray::Kind::side_by_side, std::vector<std::optional<Card>>(kSuits)};
  for (const Card card : gone) home.cards[index(card.suit())] = card;
  return home;
}

std::vector<Tray> trays_of(const Shape& shape, const Position& position) {
  const auto fan = [](std::string_view name, Tray::Kind kind, const Pile& pile) {
    return Tray{name, kind, {pile.begin(), pile.end()}};
  };
  const bool has_foundation = shape.foundation != Foundation::none && !shape.builds();
  std::vector<Tray> trays;
  if (shape.cells > 0) trays.push_back({"Cells", Tray::Kind::side_by_side, position.cells});
  if (has_foundation) trays.push_back({"Foundation", Tray::Kind::side_by_side, {position.top}});
  if (shape.talon() > 0) {
    if (!has_foundation) trays.push_back(fan("Waste", Tray::Kind::last_on_top, position.waste));
    trays.push_back(fan("Talon", Tray::Kind::first_on_top, position.talon));
  }
  if (shape.builds()) trays.push_back(home_tray(position.gone));
  return trays;
}

std::vector<Slot> slots_of(const Shape& shape, const Position& position) {
  std::vector<Slot> slots;
  if (shape.in_rows) {
    for (const Place& place : shape.places) {
      if (!position.gone.contains(position.at(place)))
        slots.push_back({position.at(place), place.x, place.line});
    }
    return slots;
  }
  for (int column = 0; column < std::ssize(position.table); ++column) {
    int y = 0;
    for (const Card card : position.table[column]) {
      if (!position.gone.contains(card)) slots.push_back({card, 2 * column, y++});
    }
    if (y == 0) slots.push_back({std::nullopt, 2 * column, 0});
  }
  std::stable_sort(slots.begin(), slots.end(), [](Slot a, Slot b) { return a.y < b.y; });
  return slots;
}

}  // namespace

Layout layout_of(const Shape& shape, const Position& position, int widest) {
  Layout layout{.trays = trays_of(shape, position),
                .in_rows = shape.in_rows,
                .numbers_columns = shape.cells > 0};
  int width = 0;
  for (const Place& place : shape.places) width = std::max(width, place.x + 2);
  const int dealt_depth = shape.in_rows ? static_cast<int>(shape.lengths.size()) : shape.lengths[0];
  layout.bands.resize(width > widest ? 2 : 1, {.depth = shape.builds() ? 1 : dealt_depth});
  layout.width = width > widest ? (width + 2) / 4 * 2 : width;
  const std::vector<Slot> slots = slots_of(shape, position);
  for (Slot slot : slots) {
    slot.is_covered = std::any_of(slots.begin(), slots.end(), [&](const Slot& other) {
      return other.y == slot.y + 1 && std::abs(other.x - slot.x) <= 1;
    });
    Band& band = layout.bands[slot.x < layout.width ? 0 : 1];
    if (slot.x >= layout.width) slot.x -= width / 2;
    band.depth = std::max(band.depth, slot.y + 1);
    band.slots.push_back(slot);
  }

  layout.face_down = shape.hides_covered_cards ? position.on_table() - free_cards(shape, position)
                                               : position.face_down;
  layout.hidden = layout.face_down;
  for (const Card card : position.talon) {
    if (!shape.shows_talon_top || card != position.talon.front()) layout.hidden |= card;
  }
  return layout;
}

}  // namespace cardsmith::patience
