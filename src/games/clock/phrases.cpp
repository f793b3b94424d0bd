#include "games/clock/phrases.hpp"

#include <fmt/format.h>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::clock {

std::string pile_name(Rank pile) {
  return pile == kCentre ? "the centre" : fmt::format("{} o'clock", index(pile) + 1);
}

std::string describe(const Result& result) {
  return fmt::format("{} {} cards exposed, the last {}.",
                     result.won() ? "Won: all" : fmt::format("Lost: {} of", result.exposed), kCards,
                     rank_first(result.last));
}

}  // namespace cardsmith::clock
