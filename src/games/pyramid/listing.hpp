// What the front ends see of Pyramid.
#pragma once

#include <fmt/format.h>

#include "cardsmith/pyramid/games.hpp"
#include "games/patience/listing.hpp"
#include "games/patience/words.hpp"

namespace cardsmith::pyramid {

inline patience::Words words_of(const patience::Variant& variant) {
  const bool redeals = variant.rules != &rules(1);
  return {
      {"The table is a pyramid of 7 rows. A card is *free* when both cards that lie on it are "
       "gone. You win when the pyramid is gone, even if other cards are left.",
       "Remove two cards that add up to 13, or a king alone. An ace is 1, a jack 11 and a queen "
       "12. Suits do not matter. You may use any free card, the top card of the *talon*, which "
       "starts with 24 cards, and the top card of the *waste*.",
       fmt::format(
           "A *draw* moves the talon's top card to the waste. {}{} You lose if you can neither "
           "turn the talon nor remove a card.",
           redeals ? "When the talon is empty, a *redeal* turns the waste over for another *pass*. "
                   : "",
           variant.note)},
      fmt::format("Type a king, as in KS, or a pair, as in 6H+7C. You may also type draw{}.",
                  redeals ? " or redeal" : "")};
}

inline patience::Listing listing() {
  return {"pyramid",
          "Pyramid: remove kings, and pairs of cards that add up to 13",
          "Clear the pyramid.",
          [](const auto& settings) { return &rules(settings[0]); },
          words_of,
          {patience::passes_option({1, 2, 3}, kMostPasses)}};
}

}  // namespace cardsmith::pyramid
