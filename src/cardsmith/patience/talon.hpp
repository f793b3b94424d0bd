// The rules of a talon that is drawn to a waste. Not installed.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/move.hpp"
#include "cardsmith/patience/position.hpp"

namespace cardsmith::patience {

inline bool holds(const Pile& pile, Card card) {
  return std::count(pile.begin(), pile.end(), card) > 0;
}

inline bool is_turn(Move move) { return !move.names_card(); }

/// The move that goes on through the talon.
inline Move turn_of(const Position& position) {
  return position.talon.empty() ? Move::redeal() : Move::draw();
}

/// In a game with so many passes through the talon.
inline int redeals_left(const Position& position, int passes) {
  return std::max(0, passes - 1 - position.redeals);
}

/// For a draw or a redeal, in a game with so many passes through the talon.
inline std::optional<std::string> objection_to_turn(const Position& position, Move turn,
                                                    int passes) {
  if (turn.kind == Move::Kind::draw)
    return position.talon.empty() ? std::optional("the talon is empty") : std::nullopt;
  if (!position.talon.empty()) return "the talon must be empty before a redeal";
  if (position.waste.empty()) return "the waste is empty";
  if (passes == Description::kAnyPasses || redeals_left(position, passes) > 0) return std::nullopt;
  return passes == 1 ? "these rules allow no redeal"
                     : "all " + std::to_string(passes) + " passes have been used";
}

/// Draws up to so many cards, or redeals if the talon is empty.
inline void turn_talon(Position& position, int cards, int passes) {
  Pile& talon = position.talon;
  if (talon.empty() && passes != Description::kAnyPasses) ++position.redeals;
  if (talon.empty()) return std::swap(talon, position.waste);
  const auto end = talon.begin() + std::min<std::ptrdiff_t>(cards, std::ssize(talon));
  position.waste.insert(position.waste.end(), talon.begin(), end);
  talon.erase(talon.begin(), end);
}

/// Why a card of the talon or the waste cannot be played.
inline std::string why_out_of_reach(const Position& position, Card card) {
  return rank_first(card) + (holds(position.waste, card) ? " is under the top of the waste"
                                                         : " is still in the talon");
}

}  // namespace cardsmith::patience
