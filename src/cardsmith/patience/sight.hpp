// What a player knows about a game in progress.
#pragma once

#include <optional>

#include "cardsmith/patience/game.hpp"

namespace cardsmith::patience {

/// The cards that lie out of sight: the talon, face-down and covered cards where the game hides
/// them, and all but the top of a reserve pile.
WideCardSet hidden_cards(const Shape& shape, const Position& position);

/// Those of them that a player has never seen. After a redeal, that leaves out the talon.
WideCardSet unseen_cards(const Shape& shape, const Position& position);

/// The cards that are in play and in view. Of the waste, that is only its top.
WideCardSet cards_in_view(const Shape& shape, const Position& position);

/// A position in which some cards are unknown. It does not hold where they really are, so nothing
/// that is given a Sight can peek.
class Sight {
 public:
  /// Of a player who has watched the game from its start, and remembers every card.
  explicit Sight(const Game& game)
      : Sight(game, unseen_cards(game.rules().shape(), game.start())) {}
  /// The same, for a player who at the start knew all the cards but these.
  Sight(const Game& game, const WideCardSet& unknown_at_start);

  const Rules& rules() const { return *rules_; }
  /// The unknown cards lie in a fixed order here, which says nothing about the real one.
  const Position& position() const { return position_; }
  /// A game that starts from that position.
  Game as_game() const { return {*rules_, position_}; }
  const WideCardSet& unknown() const { return unknown_; }
  /// The unknown cards that have come into view. The game can go on once they are named.
  const WideCardSet& to_name() const { return to_name_; }

  /// Whether the unknown cards could lie in more than one way.
  bool has_secrets() const;
  /// Whether every card of the talon and the waste is known, or is about to be named.
  bool knows_talon() const;

  /// Requires that there is no card to name. Throws IllegalMove.
  Sight after(Move move) const;
  /// Says what one of the cards to name really is. Throws std::invalid_argument if no unknown card
  /// is that one.
  Sight naming(Card stand_in, Card card) const;

 private:
  void sort_unknown();

  const Rules* rules_;
  Position position_;
  WideCardSet unknown_;
  WideCardSet to_name_;
};

}  // namespace cardsmith::patience
