#include "games/patience/web/stacks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "games/patience/layout.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

using Role = Stack::Role;

/// The cards that have left a game which does not build, with the latest last.
Pile gone_in_order(const Game& game) {
  Game replay = game.after_first(0);
  Pile gone(replay.position().gone.begin(), CardSet::end());
  for (const Move move : game.history()) {
    const CardSet before = replay.position().gone;
    replay.play(move);
    for (const Card card : replay.position().gone - before) gone.push_back(card);
  }
  return gone;
}

std::vector<Stack> tray_stacks(const Sitting& sitting, int width) {
  const Shape& shape = sitting.game().rules().shape();
  const Position& position = sitting.shown();
  const bool has_foundation = shape.foundation != Foundation::none && !shape.builds();
  std::vector<Stack> trays;
  // A foundation is in the middle, with its talon. Other trays start from the left.
  int x = has_foundation ? width / 2 - (shape.talon() > 0 ? 2 : 1) : 0;
  const auto add = [&](Role role, std::string name, Pile cards, int index = 0) {
    trays.push_back({role, std::move(name), std::exchange(x, x + 2), -1, std::move(cards), index});
  };
  for (int i = 0; i < shape.cells; ++i) {
    const std::optional<Card> card = position.cells[i];
    add(Role::cell, fmt::format("Cell {}", i + 1), card ? Pile{*card} : Pile(), i);
  }
  if (shape.talon() > 0) {
    add(Role::talon, "Talon", {position.talon.rbegin(), position.talon.rend()});
    if (shape.shows_talon_top) add(Role::turner, "Draw", {});
    if (!has_foundation) add(Role::waste, "Waste", position.waste);
  }
  if (has_foundation) {
    add(Role::foundation, "Foundation", gone_in_order(sitting.game()));
  } else if (!shape.builds()) {
    x = width - 2;
    add(Role::removed, "Removed", gone_in_order(sitting.game()));
  } else {
    x = width - 2 * kSuits;
    for (int suit = 0; suit < kSuits; ++suit) {
      Pile home;
      std::copy_if(position.gone.begin(), CardSet::end(), std::back_inserter(home),
                   [&](Card card) { return index(card.suit()) == suit; });
      add(Role::home, fmt::format("Home of {}", text::kSuitNames[suit]), home, suit);
    }
  }
  return trays;
}

std::vector<Stack> table_stacks(const Layout& layout, const Shape& shape) {
  std::vector<Stack> stacks;
  for (const Slot& slot : layout.bands.front().slots) {
    if (layout.in_rows) {
      const auto place = std::find_if(shape.places.begin(), shape.places.end(), [&](Place each) {
        return each.x == slot.x && each.line == slot.y;
      });
      stacks.push_back({Role::place, fmt::format("Row {}, place {}", slot.y + 1, place->index + 1),
                        slot.x, slot.y, Pile{slot.card.value()}, 0, slot.is_covered});
      continue;
    }
    const int column = slot.x / 2;
    if (slot.y == 0)
      stacks.push_back({Role::column, fmt::format("Column {}", column + 1), slot.x, 0, {}, column});
    if (slot.card) stacks[column].cards.push_back(*slot.card);
  }
  return stacks;
}

}  // namespace

Stacks::Stacks(const Sitting& sitting) {
  const Shape& shape = sitting.game().rules().shape();
  // Only the page knows how wide its window is, so the table is never cut here.
  const Layout layout = layout_of(shape, sitting.shown(), 2 * kCards);
  width = layout.width;
  depth = layout.bands.front().depth;
  hidden = layout.hidden;
  all = tray_stacks(sitting, width);
  for (Stack& stack : table_stacks(layout, shape)) all.push_back(std::move(stack));
}

const Stack& Stacks::named(std::string_view name) const {
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const Stack& stack) { return stack.name == name; });
  if (found == all.end()) throw std::invalid_argument("there is no " + text::in_quotes(name));
  return *found;
}

const Stack& Stacks::holding(Card card) const {
  return *std::find_if(all.begin(), all.end(), [&](const Stack& stack) {
    return std::count(stack.cards.begin(), stack.cards.end(), card) > 0;
  });
}

}  // namespace cardsmith::patience
