#include "cardsmith/helani/numbered.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "cardsmith/cards/random.hpp"

namespace cardsmith::helani {

// People store these numbers: the order of the draws is permanent. See docs/numbered-deals.md.
Deal numbered_deal(std::uint64_t number, DealOptions options) {
  if (number == 0) throw std::invalid_argument("deal numbers start at 1");
  if (options.max_cost < 0 || options.max_cost > kMaxCost) {
    throw std::invalid_argument("the highest cost must be from 0 to " + std::to_string(kMaxCost));
  }
  if (!options.allow_ties && options.max_cost < kCards - 1) {
    throw std::invalid_argument("52 different costs do not fit in 0 to " +
                                std::to_string(options.max_cost) +
                                ": allow ties, or a highest cost of 51 or more");
  }
  Random random(number);
  const int start = random.below(kCards);
  const int end = (start + 1 + random.below(kCards - 1)) % kCards;
  Deal::Costs costs{};
  for (int drawn = 0; drawn < kCards;) {
    costs[drawn] = random.below(options.max_cost + 1);
    if (options.allow_ties || std::count(costs.begin(), costs.begin() + drawn, costs[drawn]) == 0) {
      ++drawn;
    }
  }
  return {Card::from_index(start), Card::from_index(end), costs};
}

}  // namespace cardsmith::helani
