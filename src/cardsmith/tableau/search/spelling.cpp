#include "cardsmith/tableau/search/spelling.hpp"

#include <stdexcept>

#include "cardsmith/patience/talon.hpp"
#include "cardsmith/patience/whereabouts.hpp"
#include "cardsmith/tableau/search/needless.hpp"

namespace cardsmith::tableau {

using namespace patience;

Move Speller::move_for(const State& state, Step step) {
  if (step.from == Step::talon) return turn_of(position_);
  const int from = Step::is_column(step.from) ? real_column(state, step.from, -1) : -1;
  const Card card = from < 0 ? card_aside(step) : position_.table[from].end()[-step.at];
  if (step.to == Step::home) return Move::home(card);
  if (step.to == Step::cell) return Move::to_cell(card);
  const int to = real_column(state, step.to, from);
  if (!position_.table[to].empty()) return Move::onto(card, position_.table[to].back());
  const bool is_first = to + 1 == first_empty(position_, Move::Kind::space);
  return Move::to_space(card).to_place(is_first ? 0 : to + 1);
}

int Speller::real_column(const State& state, int index, int taken) {
  const int first_sorted = deal_.columns_awaiting(state);
  if (index < first_sorted || !deal_.prunings.alike_columns) return index;
  for (int real = first_sorted; real < deal_.width(); ++real) {
    if (real != taken && deal_.column_of(position_, real) == state.columns[index]) return real;
  }
  throw std::logic_error("the search chose a column that is not there");
}

/// Turns the talon as far as it must. Of equal cards it gives the first, as the notation does.
Card Speller::card_aside(Step step) {
  if (step.from == Step::this_pass || step.from == Step::next_pass) return drawn(step);
  Pile cards;
  if (step.from == Step::reserve) {
    cards = deal_.game.reserve > 0 ? Pile{position_.reserve.back()} : position_.reserve;
  } else {
    cards =
        step.from == Step::cell ? cards_in_cells(position_) : home_tops(rules_.shape(), position_);
  }
  std::erase_if(cards, [&](Card card) { return face_of(card, position_.base) != step.card; });
  return cards.at(0);
}

Card Speller::drawn(Step step) {
  const Card card = deal_.stock_card(step.at);
  for (int turns = 0; position_.waste.empty() || position_.waste.back() != card; ++turns) {
    if (turns > 2 * deal_.game.cards())
      throw std::logic_error("the search chose a card that is never drawn");
    make(turn_of(position_));
  }
  return card;
}

Moves spelt_out(const patience::Rules& rules, Position position, Deal& deal,
                const std::vector<Step>& steps) {
  Speller speller(rules, std::move(position), deal);
  State state = deal.start();
  const auto spell = [&](Step step) { speller.spell(state, step); };
  settle(deal, state, spell);
  for (const Step step : steps) {
    spell(step);
    deal.make(state, step);
    settle(deal, state, spell);
  }
  return speller.moves();
}

}  // namespace cardsmith::tableau
