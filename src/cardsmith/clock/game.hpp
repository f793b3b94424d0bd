// A game of Clock Patience that is played a card at a time.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "cardsmith/clock/trace.hpp"

namespace cardsmith::clock {

/// From one o'clock to the centre.
inline constexpr auto kPiles = [] {
  std::array<Rank, kRanks> piles{};
  for (int pile = 0; pile < kRanks; ++pile) piles[pile] = static_cast<Rank>(pile);
  return piles;
}();

/// "7 o'clock", or "the centre".
std::string pile_name(Rank pile);

/// A move that is refused throws std::invalid_argument with the rule, and changes nothing.
class Game {
 public:
  Game(const Deck& deck, Rules rules) : deck_(deck), rules_(rules) {}

  const Deck& deck() const { return deck_; }
  Rules rules() const { return rules_; }
  const std::vector<Move>& moves() const { return moves_; }

  /// Top card first.
  std::vector<Card> face_down(Rank pile) const;
  /// The cards that have been put under the pile, in that order.
  std::vector<Card> face_up(Rank pile) const;

  /// The pile that the last card leads to.
  Rank next_pile() const { return moves_.empty() ? kCentre : moves_.back().card.rank(); }
  bool awaits_draw() const;
  bool is_over() const { return face_down(next_pile()).empty() && !awaits_draw(); }

  /// Exposes the top card of a pile.
  void turn(Rank pile);
  /// The same, but the card names its pile.
  void expose(Card card);
  /// Returns false if there is no move to take back.
  bool undo();

  /// The whole game: with the draw that was made, or else with the best.
  Trace played_out() const;

 private:
  std::optional<Rank> draw() const;

  Deck deck_;
  Rules rules_;
  std::vector<Move> moves_;
};

}  // namespace cardsmith::clock
