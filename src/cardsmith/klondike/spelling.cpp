#include "cardsmith/klondike/spelling.hpp"

#include <stdexcept>

#include "cardsmith/patience/talon.hpp"
#include "cardsmith/patience/whereabouts.hpp"

namespace cardsmith::klondike {

using namespace patience;

namespace {

/// Where the first step's card goes on the table. Of two places, it takes the card that will stay
/// there longer.
Move placing(const Position& position, std::span<const Step> steps) {
  const Card card = steps.front().card;
  if (card.rank() == Rank::king) return Move::to_space(card);
  CardSet places;
  for (const Card top : column_tops(position)) places |= tableau::parents(card) & top;
  for (const Step later : steps) {
    if (later.goes_home && places.has_several()) places -= later.card;
  }
  if (places.empty()) throw std::logic_error("the search found room where there is none");
  return Move::onto(card, places.first());
}

}  // namespace

Moves spelt_out(const tableau::Rules& rules, Position position, std::span<const Step> steps) {
  Moves moves;
  const auto make = [&](Move move) { rules.play(position, moves.emplace_back(move)); };
  for (; !steps.empty(); steps = steps.subspan(1)) {
    const auto [card, goes_home] = steps.front();
    const bool is_drawn = holds(position.talon, card) || holds(position.waste, card);
    for (int turns = 0; is_drawn && (position.waste.empty() || position.waste.back() != card);
         ++turns) {
      if (turns > 2 * kCards) throw std::logic_error("the search chose a card that is never drawn");
      make(turn_of(position));
    }
    if (const auto pile = whereabouts(position, card).pile; goes_home && pile.size() > 1)
      make(Move::onto(pile[1], tableau::twins(card).first()));
    make(goes_home ? Move::home(card) : placing(position, steps));
  }
  return moves;
}

}  // namespace cardsmith::klondike
