// What the front ends see of Pyramid.
#pragma once

#include <fmt/format.h>

#include "cardsmith/pyramid/games.hpp"
#include "games/patience/listing.hpp"
#include "games/patience/words.hpp"

namespace cardsmith::pyramid {

inline patience::Words words_of(const patience::Variant& variant) {
  const int passes = variant.rules->shape().description.passes;
  const bool redeals = passes > 1;
  return {
      {fmt::format("The table is a pyramid of 7 rows. A card is *free* when both cards that lie on "
                   "it are gone. You win when {}.",
                   variant.rules == &rules(passes)
                       ? "the pyramid is gone, even if other cards are left"
                       : "all 52 cards are gone"),
       "Remove two cards that add up to 13, or a king alone. An ace is 1, a jack 11 and a queen "
       "12. Suits do not matter. You may use any free card, the top card of the *talon*, which "
       "starts with 24 cards, and the top card of the *waste*.",
       fmt::format(
           "A *draw* moves the talon's top card to the waste. {}{} You lose if you can neither "
           "turn the talon nor remove a card.",
           redeals ? "When the talon is empty, a *redeal* turns the waste over for another *pass*. "
                   : "",
           patience::passes_note(passes))},
      fmt::format("Type a king, as in KS, or a pair, as in 6H+7C. You may also type draw{}.",
                  redeals ? " or redeal" : "")};
}

inline patience::Listing listing() {
  using patience::Values;
  patience::RuleOption passes("passes", "How many times you may go through the talon",
                              Values::numbers({1, 2, 3}), kMostPasses);
  passes.feature({1, 2, 3}, "{} pass", "{} passes", patience::passes_note);
  const patience::RuleOption clear("clear", "What must go: the pyramid, or the talon and waste too",
                                   Values::words({"table", "all"}), 0);
  return {
      "pyramid",
      "Pyramid",
      "remove kings, and pairs of cards that add up to 13",
      "Clear the table",
      "Clear the pyramid.",
      [](const auto& settings) { return &(settings[1] == 0 ? rules : clearing_all)(settings[0]); },
      words_of,
      {passes, clear}};
}

}  // namespace cardsmith::pyramid
