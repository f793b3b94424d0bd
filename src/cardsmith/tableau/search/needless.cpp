#include "cardsmith/tableau/search/needless.hpp"

namespace cardsmith::tableau {

using namespace patience;

Needless::Needless(const Deal& deal, const State& state) {
  const Description& game = deal.game;
  const bool moves_groups = game.move == Description::Moving::group;
  const bool draws_on_them =
      moves_groups || game.reserve > 0 || game.talon == Description::Talon::filled_columns;
  if (!deal.prunings.needless_cards || game.home != Description::Home::cards ||
      (draws_on_them && deal.columns_awaiting(state) > 0))
    return;

  std::array<int, kSuits> at_home{};
  for (int suit = 0; suit < kSuits; ++suit) {
    const int end = deal.first_home(suit + 1);
    at_home[suit] = end > deal.first_home(suit) ? state.homes[end - 1] : kRanks;
    below_[suit] = at_home[suit] + 1;
  }
  // Two rounds are enough: a suit is at most two steps from any other that bears on it.
  for (int round = 0; round < 2; ++round) {
    for (int suit = 0; suit < kSuits; ++suit) {
      for (int child = 0; child < kSuits; ++child) {
        if (!suits_agree(game.build, Suit(child), Suit(suit))) continue;
        const int harmless = moves_groups ? std::min(below_[child], at_home[child]) : below_[child];
        below_[suit] = std::min(below_[suit], harmless + 1);
      }
      if (!game.from_home) below_[suit] = std::max(below_[suit], at_home[suit]);
    }
  }
}

}  // namespace cardsmith::tableau
