// The cards beside the columns that a step can take.
#pragma once

#include "cardsmith/tableau/search/deal.hpp"

namespace cardsmith::tableau {

/// A step that does not yet say where it goes.
constexpr Step lifting(int card, int from, int at) {
  return {static_cast<Face>(card), static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(at)};
}

/// The free cards in the cells and in the reserve.
void for_each_card_aside(const Deal& deal, const State& state, const auto& visit) {
  for (int i = 0; i < deal.game.cells && state.cells[i] != 0; ++i)
    visit(lifting(state.cells[i] - 1, Step::cell, i));
  for (Row reserve = deal.reserve(state); !reserve.empty();) {
    const int at = deal.game.reserve > 0 ? reserve.end() - 1 : reserve.pop_first();
    visit(lifting(deal.stock_face(at), Step::reserve, at));
    if (deal.game.reserve > 0) break;
  }
}

/// The cards that can come to the top of the waste, each at its first chance, until `visit` gives
/// false. A draw moves no other card, so it can wait until its own card is wanted. A later chance
/// would leave the same waste with fewer passes.
void for_each_card_in_reach(const Deal& deal, const State& state, const auto& visit) {
  if (deal.game.talon != patience::Description::Talon::waste) return;
  const Row all = deal.talon(state);
  if (!deal.knows_talon) {
    const int top = state.drawn - 1;
    if (top >= 0) visit(lifting(deal.stock_face(top), Step::this_pass, top));
    return;
  }
  const int draw = deal.game.draw;
  const int drawn = (all & Row::between(0, state.drawn)).size();
  const auto shows_in_this_pass = [&](int count) {
    return count >= drawn && (count - drawn) % draw == 0;
  };
  Row rest = all & Row::between(std::max(state.drawn - 1, 0), all.end());
  for (int count = std::max(drawn, 1); !rest.empty(); ++count) {
    const int at = rest.pop_first();
    if (!shows_in_this_pass(count) && !rest.empty()) continue;
    if (!visit(lifting(deal.stock_face(at), Step::this_pass, at))) return;
  }
  rest = deal.has_any_passes() || state.redeals > 0 ? all : Row();
  for (int count = 1; !rest.empty(); ++count) {
    const int at = rest.pop_first();
    if (count % draw != 0 || shows_in_this_pass(count) || rest.empty()) continue;
    if (!visit(lifting(deal.stock_face(at), Step::next_pass, at))) return;
  }
}

}  // namespace cardsmith::tableau
