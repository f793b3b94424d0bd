#include "games/clock/phrases.hpp"

#include <fmt/format.h>

namespace cardsmith::clock {

std::string describe(const Result& result, Spelling spell) {
  return fmt::format("{} {} cards exposed, the last {}.",
                     result.won() ? "Won: all" : fmt::format("Lost: {} of", result.exposed), kCards,
                     spell(result.last));
}

std::string judge_draw(const Deck& deck, const Result& result) {
  const Result best = solve(deck, Rules::relaxed);
  const std::string draw = "The draw from " + pile_name(result.draw.value());
  if (best.exposed == result.exposed) return draw + " was the best.";
  return fmt::format("{} was a mistake. One from {} {}.", draw, pile_name(best.draw.value()),
                     best.won() ? "wins" : fmt::format("exposes {} cards", best.exposed));
}

}  // namespace cardsmith::clock
