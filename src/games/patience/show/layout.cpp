#include "games/patience/show/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "cardsmith/patience/sight.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

/// The cards that have left a game which does not build, with the latest last.
Pile gone_in_order(const Game& game) {
  Position position = game.start();
  Pile gone = position.all_gone().cards();
  if (game.rules().shape().has_foundation() && !position.top) gone.clear();  // none would be on top
  std::stable_partition(gone.begin(), gone.end(), [&](Card card) { return card != position.top; });
  for (const Move move : game.history()) {
    const WideCardSet before = position.all_gone();
    game.rules().play(position, move);
    for (const Card card : (position.all_gone() - before).cards()) gone.push_back(card);
  }
  return gone;
}

std::vector<Stack> trays_above(const Game& game, int width) {
  const Shape& shape = game.rules().shape();
  const Position& position = game.position();
  using Role = Stack::Role;
  std::vector<Stack> trays;
  // A foundation is in the middle, with its talon. Other trays start from the left.
  int x = shape.has_foundation() ? width / 2 - (shape.talon() > 0 ? 2 : 1) : 0;
  const auto add = [&](Role role, std::string name, Pile cards, int index = 0) {
    trays.push_back({role, std::move(name), std::exchange(x, x + 2), -1, std::move(cards), index});
  };
  for (int i = 0; i < shape.cells; ++i) {
    const std::optional<Card> card = position.cells[i];
    add(Role::cell, fmt::format("Cell {}", i + 1), card ? Pile{*card} : Pile(), i);
  }
  if (shape.reserve() > 0) add(Role::reserve, "Reserve", position.reserve);
  if (shape.talon() > 0)
    add(Role::talon, "Talon", {position.talon.rbegin(), position.talon.rend()});
  if (shape.shows_talon_top) add(Role::turner, "Draw", {});
  if (shape.has_waste()) add(Role::waste, "Waste", position.waste);
  if (shape.has_foundation()) {
    add(Role::foundation, "Foundation", gone_in_order(game));
  } else if (shape.foundation == Foundation::none) {
    x = width - 2;
    add(Role::removed, "Removed", gone_in_order(game));
  } else {
    const std::vector<HomePile> piles = homes(shape, position);
    x = std::max(x, width - 2 * static_cast<int>(piles.size()));
    std::array<int, kSuits> counts{};
    for (const auto& [suit, cards] : piles) {
      const int nth = ++counts[index(suit)];
      const std::string number = nth > 1 ? fmt::format(" {}", nth) : "";
      add(Role::home, fmt::format("Home{} of {}", number, text::kSuitNames[index(suit)]), cards,
          index(suit));
    }
  }
  return trays;
}

}  // namespace

Layout::Layout(const Game& game) : shape(game.rules().shape()) {
  const Position& position = game.position();
  table_width = shape.in_rows ? 0 : 2 * static_cast<int>(position.table.size());
  for (const Place& place : shape.places) table_width = std::max(table_width, place.x + 2);
  stacks = trays_above(game, table_width);
  if (!shape.builds()) gone = position.all_gone().size() - (position.top ? 1 : 0);
  pass = position.redeals + 1;
  base = position.base;
  width = std::max(table_width, stacks.back().x + 2);
  hidden = hidden_cards(shape, position);
  face_down = position.all_face_down();
  if (shape.hides_covered_cards) face_down = hidden & position.on_table();
  if (shape.in_rows) {
    depth = static_cast<int>(position.table.size());
    const CardSet free = free_cards(shape, position);
    for (const Place& place : shape.places) {
      const Card card = position.at(place);
      if (position.is_gone(card)) continue;
      stacks.push_back({Stack::Role::place,
                        fmt::format("Row {}, place {}", place.line + 1, place.index + 1), place.x,
                        place.line, Pile{card}, 0, !free.contains(card)});
    }
  } else {
    for (int i = 0; i < std::ssize(position.table); ++i) {
      Pile cards = position.table[i];
      depth = std::max(depth, static_cast<int>(cards.size()));
      std::erase_if(cards, [&](Card card) { return position.is_gone(card); });
      stacks.push_back({Stack::Role::column, fmt::format("Column {}", i + 1), 2 * i, 0, cards, i});
    }
  }
}

}  // namespace cardsmith::patience
