#include "cardsmith/helani/rules.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace cardsmith::helani {

Deal::Deal(Card start, Card end, const Costs& costs) : start_(start), end_(end), costs_(costs) {
  if (std::max(start, end).index() >= kCards) {
    throw std::invalid_argument("a card is not one of the 52 cards");
  }
  if (start == end) throw std::invalid_argument("the start and end cards must differ");
  if (std::any_of(costs.begin(), costs.end(),
                  [](int cost) { return cost < 0 || cost > kMaxCost; })) {
    throw std::invalid_argument("a cost must be from 0 to " + std::to_string(kMaxCost));
  }
}

}  // namespace cardsmith::helani
