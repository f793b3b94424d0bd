// The steps that are worth making, each with the cards that must be brought for it.
//
// Three kinds of step only prepare for others: a card comes back from home, or a free card of the
// talon goes to the table, or home. Such a step can always wait until another needs it: cards that
// fit on the table together can be put there at any later time, from the highest down. So a search
// makes them only as part of a stride, and brings no more cards than the stride needs.
#pragma once

#include "cardsmith/klondike/deal.hpp"

namespace cardsmith::klondike {

struct Stride {
  /// These go to the table first, from home or from the talon.
  CardSet brought;
  /// If its card goes home, the talon's free cards go before it as far as they must.
  Step step;
};

/// What would be at home if the free cards of the talon went there.
constexpr CardSet home_with(CardSet home, CardSet free) {
  for (CardSet more; !(more = tableau::due(home) & free).empty();) home |= more;
  return home;
}

class Strides {
 public:
  /// The talon's `free` cards are always within reach. The others are drawn by threes.
  Strides(const State& state, CardSet free)
      : state_(state), face_up_(state.face_up()), covered_(face_up_ - state.open()) {
    using namespace tableau;
    const CardSet needless = state.needless();
    CardSet room = state.room();
    CardSet sources = (free | tops_of(state.home)) - needless;
    for (CardSet more; !(more = (room & sources) - to_bring_).empty();) {
      to_bring_ |= more;
      room |= children(more);
      sources |= lowered(more & state.home) - needless;
    }
    const CardSet in_reach = free == state.in_talon ? CardSet() : state.talon.within_reach(3);
    candidates_ = {
        due(home_with(state.home, free)) & (in_reach | (face_up_ - (covered_ - twins(to_bring_)))),
        (room & (state.heads | in_reach)) - needless};
  }

  /// Every stride ends in one of these steps, but some of them may end none.
  Options candidates() const { return candidates_; }

  /// Whether `holds` is true of any stride that ends in this step.
  bool any(Step step, const auto& holds) const {
    // A card that is covered is freed by its twin, to which the run on it can cross.
    const CardSet card = step.card;
    return any_placing(step.goes_home ? tableau::twins(card & covered_) : card,
                       [&](CardSet placed) {
                         return holds(Stride{placed - card, step});
                       });
  }

 private:
  /// Adds cards until all of them have somewhere to lie.
  bool any_placing(CardSet placed, const auto& holds) const {
    using namespace tableau;
    for (CardSet above; !(above = (raised(placed) & state_.home) - placed).empty();)
      placed |= above;
    const CardSet table = face_up_ | placed;
    const CardSet loose = (face_up_ - state_.heads) | placed;
    const CardSet lacking =
        (parents(loose) - either_twin(table)) | (parents(both_twins(loose)) - both_twins(table));
    if (lacking.empty())
      return (!placed.intersects(kKings) || (placed & kKings).size() <= state_.spaces) &&
             holds(placed);
    const CardSet choices = (either_twin(lacking.first()) & to_bring_) - placed;
    return std::any_of(choices.begin(), CardSet::end(),
                       [&](Card parent) { return any_placing(placed | parent, holds); });
  }

  const State& state_;
  CardSet face_up_;
  CardSet covered_;
  /// The cards that could come to the table if none of them took room from another.
  CardSet to_bring_;
  Options candidates_;
};

}  // namespace cardsmith::klondike
