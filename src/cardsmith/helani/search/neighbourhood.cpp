#include "cardsmith/helani/search/neighbourhood.hpp"

namespace cardsmith::helani {

NeighbourhoodTable::NeighbourhoodTable() {
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  for (const Card card : CardSet::pack()) {
    const int rank = index(card.rank());
    shifts_[card.index()] = {byte((rank + kRanks - 1) % kRanks), byte(rank),
                             byte((rank + 1) % kRanks), byte(3 * index(card.suit()))};
  }
  // The grid looks the same from every card, so one stands for all.
  constexpr Card kMiddle(Suit::diamonds, Rank::two);
  constexpr auto kSteps = steps_from(kMiddle);
  constexpr auto kBeside = [](CardSet cards) {
    return detail::rank_up(cards) | detail::rank_down(cards);
  };
  constexpr CardSet kOpposite = kBeside(detail::suit_up(kSteps[0]));
  constexpr CardSet kNearby = kBeside(kSteps[0] | kSteps[1]) | kOpposite;
  for (std::uint64_t window = 0; window < kWindows; ++window) {
    std::uint64_t bits = 0;
    for (int suit = 0; suit < kSuits; ++suit) bits |= (window >> 3 * suit) % 8 << suit * kRanks;
    const CardSet free = CardSet::from_bits(bits) - kMiddle;
    const CardSet exits = neighbours(kMiddle) & free;
    Neighbourhood& seen = by_window_[window];
    for (int step = 0; step < 4; ++step)
      seen.exits |= exits.intersects(kSteps[step]) ? 1 << step : 0;
    seen.nearby = (kNearby & free).size();
    seen.opposite = (kOpposite & free).size();
    seen.may_split = !exits.empty() && !(exits - detail::flood(exits.first(), free)).empty();
  }
}

}  // namespace cardsmith::helani
