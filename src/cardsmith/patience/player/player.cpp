#include "cardsmith/patience/player/player.hpp"

#include <algorithm>
#include <stdexcept>

namespace cardsmith::patience {

namespace {

/// A talon that may be gone through any number of times takes no skill to see.
int cards_to_find(const Sight& sight) {
  WideCardSet cards = sight.unknown();
  if (sight.rules().shape().description.passes == Description::kAnyPasses) {
    for (const Card card : sight.position().talon) cards.set(card, false);
    for (const Card card : sight.position().waste) cards.set(card, false);
  }
  return cards.size();
}

}  // namespace

std::unique_ptr<Player> Rules::new_player() const {
  throw std::logic_error("these rules have no player");
}

double Skill::lifted(double share, const Sight& sight) const {
  const Rules& rules = sight.rules();
  const int at_first = cards_to_find(Sight(Game(rules, 1)));
  const double unknown =
      std::min(static_cast<double>(cards_to_find(sight)) / std::max(at_first, 1), 1.0);
  const double wins = share * (1 + (lift - 1) * unknown);
  return wins / (wins + 1 - share);
}

}  // namespace cardsmith::patience
