// Playing a deck out.
#pragma once

#include <cstdint>
#include <optional>

#include "cardsmith/clock/deck.hpp"

namespace cardsmith::clock {

enum class Rules : std::uint8_t {
  classic,  ///< The fourth king ends the game.
  relaxed,  ///< After the fourth king, the player once draws from any pile and plays on.
};

struct Result {
  int exposed = 0;           ///< Cards turned face up, 4 to 52.
  Card last;                 ///< The last of them.
  std::optional<Rank> draw;  ///< The pile drawn from, if the relaxed draw was used.

  bool won() const { return exposed == kCards; }
  friend bool operator==(const Result&, const Result&) = default;
};

/// Plays the deck out. The relaxed rules use the draw that exposes the most cards, and among
/// equals the earliest hour. Takes at most 52 steps for each possible draw, and allocates nothing.
Result solve(const Deck& deck, Rules rules = Rules::classic);

/// Plays the relaxed rules as well as one can without seeing the cards: draws from the pile with
/// the most cards face down, and among equals the earliest hour. At most 52 steps.
Result play_fullest_pile(const Deck& deck);

}  // namespace cardsmith::clock
