#include "games/patience/show/sheet.hpp"

#include <algorithm>

namespace cardsmith::patience {
namespace {

constexpr int kWidest = 26;
constexpr std::string_view kWaste = "Waste";

void add_tray(std::vector<Tray>& trays, const Layout& layout, Stack::Role role, Tray tray) {
  bool is_there = false;
  for (const Stack& stack : layout.stacks) {
    if (stack.role != role) continue;
    is_there = true;
    const Pile& cards = stack.cards;
    if (tray.kind == Tray::Kind::first_on_top) tray.cards.assign(cards.rbegin(), cards.rend());
    if (tray.kind == Tray::Kind::last_on_top) tray.cards.assign(cards.begin(), cards.end());
    if (tray.kind == Tray::Kind::side_by_side)
      tray.cards.push_back(cards.empty() ? std::nullopt : std::optional(cards.back()));
  }
  if (is_there) trays.push_back(tray);
}

}  // namespace

Sheet::Sheet(const Layout& layout)
    : bands(layout.table_width > kWidest ? 2 : 1,
            {.depth = layout.shape.builds() ? 1 : layout.depth}),
      width(layout.table_width > kWidest ? (layout.table_width + 2) / 4 * 2 : layout.table_width) {
  using Role = Stack::Role;
  // The waste comes just before the talon, so that the two read as one row of cards.
  add_tray(trays, layout, Role::cell, {"Cells", Tray::Kind::side_by_side});
  add_tray(trays, layout, Role::reserve, {"Reserve", Tray::Kind::last_on_top});
  add_tray(trays, layout, Role::foundation, {"Foundation", Tray::Kind::side_by_side});
  add_tray(trays, layout, Role::waste, {kWaste, Tray::Kind::last_on_top});
  add_tray(trays, layout, Role::talon, {"Talon", Tray::Kind::first_on_top});
  add_tray(trays, layout, Role::home, {"Home", Tray::Kind::side_by_side});
  for (const Stack& stack : layout.stacks) {
    if (stack.y < 0) continue;
    Band& band = bands[stack.x < width ? 0 : 1];
    const int x = stack.x < width ? stack.x : stack.x - layout.table_width / 2;
    if (stack.cards.empty()) band.slots.push_back({std::nullopt, x, stack.y});
    int y = stack.y;
    for (const Card card : stack.cards)
      band.slots.push_back({card, x, y++, stack.is_covered || card != stack.cards.back()});
    band.depth = std::max(band.depth, y);
  }
  for (Band& band : bands)
    std::stable_sort(band.slots.begin(), band.slots.end(),
                     [](Slot a, Slot b) { return a.y < b.y; });
}

void Sheet::square_waste(int cards) {
  for (Tray& tray : trays) {
    if (tray.name != kWaste) continue;
    tray.buried = std::max(static_cast<int>(tray.cards.size()) - cards, 0);
    tray.cards.erase(tray.cards.begin(), tray.cards.begin() + tray.buried);
  }
}

}  // namespace cardsmith::patience
