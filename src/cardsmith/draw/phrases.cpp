#include "cardsmith/draw/phrases.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/text/helani_writer.hpp"

namespace cardsmith::draw {

std::string pile_name(Rank pile) {
  return pile == clock::kCentre ? "the centre" : fmt::format("{} o'clock", index(pile) + 1);
}

std::string describe(const clock::Result& result) {
  return fmt::format("{} {} cards exposed, the last {}.",
                     result.won() ? "Won: all" : fmt::format("Lost: {} of", result.exposed), kCards,
                     rank_first(result.last));
}

std::string describe(const helani::Game& game) {
  const std::string start = suit_first(game.deal().start());
  const std::string end = suit_first(game.deal().end());
  const std::string total = text::describe(game.total());
  if (game.status() == helani::Status::dead_end) {
    return fmt::format("A dead end: after {}, {} cannot be reached.",
                       suit_first(game.path().back()), end);
  }
  if (game.path().size() == 1) return fmt::format("From {} to {}.", start, end);
  return fmt::format("From {} to {}{}: {}.", start, end,
                     game.status() == helani::Status::playing ? ", so far" : "", total);
}

std::string describe(helani::Rules rules) {
  constexpr std::array<std::string_view, 3> kTies{"worst for you", "first in pack order",
                                                  "last in pack order"};
  std::string words = "You lay every card.";
  if (rules.opponent == helani::Opponent::greedy) {
    words = fmt::format("Helani takes the dearest neighbour; among equals, the {}.",
                        kTies[static_cast<std::size_t>(rules.ties)]);
  } else if (rules.opponent == helani::Opponent::perfect) {
    words = "Helani takes whichever neighbour is worst for you.";
  }
  return rules.count_start ? words + " The start card's cost counts." : words;
}

std::string describe(const helani::Mistake& mistake) {
  return fmt::format("First mistake: pick {}, {}, which leads to {}. {} leads to {}.",
                     mistake.turn + 1, suit_first(mistake.taken.card),
                     text::describe(mistake.taken.outcome), suit_first(mistake.better.card),
                     text::describe(mistake.better.outcome));
}

std::string listed(std::span<const Card> cards) {
  std::string list;
  for (const Card card : cards) list.append(list.empty() ? "" : " ").append(suit_first(card));
  return list;
}

}  // namespace cardsmith::draw
