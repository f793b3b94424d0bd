#include "cardsmith/patience/player/player.hpp"

#include <algorithm>
#include <stdexcept>

namespace cardsmith::patience {

std::unique_ptr<Player> Rules::new_player() const {
  throw std::logic_error("these rules have no player");
}

double Skill::lifted(double share, const Sight& sight) const {
  const Rules& rules = sight.rules();
  const int at_first = unseen_cards(rules.shape(), rules.numbered(1)).size();
  const double unknown =
      std::min(static_cast<double>(sight.unknown().size()) / std::max(at_first, 1), 1.0);
  const double wins = share * (1 + (lift - 1) * unknown);
  return wins / (wins + 1 - share);
}

}  // namespace cardsmith::patience
