#include "games/helani/phrases.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

#include "cardsmith/cards/names.hpp"
#include "games/helani/writer.hpp"

namespace cardsmith::helani {

std::string describe(const Game& game, Spelling spell) {
  const std::string start = spell(game.deal().start());
  const std::string end = spell(game.deal().end());
  const std::string total = describe(game.total());
  if (game.status() == Status::dead_end) {
    return fmt::format("A dead end: after {}, {} cannot be reached.", spell(game.path().back()),
                       end);
  }
  if (game.path().size() == 1) return fmt::format("From {} to {}.", start, end);
  return fmt::format("From {} to {}{}: {}.", start, end,
                     game.status() == Status::playing ? ", so far" : "", total);
}

std::string describe(Rules rules) {
  constexpr std::array<std::string_view, 3> kTies{"worst for you", "first in pack order",
                                                  "last in pack order"};
  std::string words = "You pick every card.";
  if (rules.opponent == Opponent::greedy) {
    words = fmt::format("Helani takes the most expensive neighbour; in a tie, the {}.",
                        kTies[static_cast<std::size_t>(rules.ties)]);
  } else if (rules.opponent == Opponent::perfect) {
    words = "Helani takes whichever neighbour is worst for you.";
  }
  return rules.count_start ? words + " The start card's cost counts." : words;
}

std::string describe(const Mistake& mistake) {
  return fmt::format("First mistake: pick {}, {}, which leads to {}. {} leads to {}.",
                     mistake.turn + 1, suit_first(mistake.taken.card),
                     describe(mistake.taken.outcome), suit_first(mistake.better.card),
                     describe(mistake.better.outcome));
}

std::string listed(std::span<const Card> cards) {
  std::string list;
  for (const Card card : cards) list.append(list.empty() ? "" : " ").append(suit_first(card));
  return list;
}

}  // namespace cardsmith::helani
