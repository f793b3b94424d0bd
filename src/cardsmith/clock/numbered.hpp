// Numbered deals.
#pragma once

#include <cstdint>

#include "cardsmith/cards/numbered.hpp"
#include "cardsmith/clock/deck.hpp"

namespace cardsmith::clock {

/// The deck that PySolFC deals for this number, on every platform and in every release.
/// Takes a few microseconds. Throws std::invalid_argument for 0.
/// For a longer number, or one of Microsoft's, use `Deck(numbered_pack(number))`.
Deck numbered_deck(std::uint64_t number);

}  // namespace cardsmith::clock
