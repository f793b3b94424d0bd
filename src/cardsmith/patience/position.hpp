// Where all 52 cards are at one moment of a patience.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/pack.hpp"
#include "cardsmith/patience/shape.hpp"

namespace cardsmith::patience {

using Pile = std::vector<Card>;

struct Position {
  /// The columns, each with its free card last, or the rows. Where cards never move about the
  /// table, one that is `gone` keeps its place here, so that the others keep theirs.
  std::vector<Pile> table = {};
  /// The cards on the foundation, at home, or discarded.
  CardSet gone = {};
  /// The foundation's top card, in a game with one foundation.
  std::optional<Card> top = {};
  /// Its next card is first.
  Pile talon = {};
  /// Its top card is last.
  Pile waste = {};
  /// How often the waste has become the talon again, in a game that limits it.
  int redeals = 0;
  /// One for each of the game's cells, full or empty.
  std::vector<std::optional<Card>> cells = {};
  CardSet face_down = {};

  Card at(const Place& place) const { return table[place.line][place.index]; }
  /// The cards that are still on the table.
  CardSet on_table() const;

  friend bool operator==(const Position&, const Position&) = default;
};

/// Deals the table, then the foundation, then the talon.
Position dealt(const Shape& shape, const Pack& pack);

/// The pack with one card moved, to be dealt last.
Pack with_last(const Pack& pack, Card card);

// The next three are for games whose cards keep their places: see `Shape::builds`.

/// The places whose cards are not gone.
PlaceSet filled_places(const Shape& shape, const Position& position);

/// The cards on the table that nothing covers.
CardSet free_cards(const Shape& shape, const Position& position);

/// Why a card is not one of the table's free cards, as in "6S is covered by 7H".
std::string why_not_free(const Shape& shape, const Position& position, Card card);

/// Throws std::invalid_argument, with the reason, unless the position holds each card once and
/// suits a game of this shape.
void validate(const Shape& shape, const Position& position);

}  // namespace cardsmith::patience
