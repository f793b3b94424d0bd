#include "cardsmith/clock/numbered.hpp"

namespace cardsmith::clock {

Deck numbered_deck(std::uint64_t number) { return Deck(numbered_pack(number)); }

}  // namespace cardsmith::clock
