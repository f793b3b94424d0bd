// Where all the cards are at one moment of a patience.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "cardsmith/cards/copies.hpp"
#include "cardsmith/cards/pack.hpp"
#include "cardsmith/patience/shape.hpp"

namespace cardsmith::patience {

using Pile = std::vector<Card>;

/// `gone` and `face_down` can hold only first copies. To allow for cards that repeat, use the
/// functions below them.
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
  /// Its free card is last, unless the reserve is open and all are free.
  Pile reserve = {};
  /// The rank that starts each home.
  Rank base = Rank::ace;
  WideCardSet copies_gone = {};
  WideCardSet copies_face_down = {};

  Card at(const Place& place) const { return table[place.line][place.index]; }
  /// The first copies that are still on the table.
  CardSet on_table() const;

  WideCardSet all_gone() const { return copies_gone | gone; }
  WideCardSet all_face_down() const { return copies_face_down | face_down; }
  bool is_gone(Card card) const { return has(gone, copies_gone, card); }
  bool is_face_down(Card card) const { return has(face_down, copies_face_down, card); }
  void set_gone(Card card, bool is = true) { put(gone, copies_gone, card, is); }
  void set_face_down(Card card, bool is = true) { put(face_down, copies_face_down, card, is); }

  friend bool operator==(const Position&, const Position&) = default;

 private:
  static bool has(CardSet firsts, const WideCardSet& copies, Card card) {
    return card.index() < kCards ? firsts.contains(card) : copies.contains(card);
  }
  static void put(CardSet& firsts, WideCardSet& copies, Card card, bool is_in) {
    if (card.index() >= kCards) return copies.set(card, is_in);
    firsts = is_in ? firsts | card : firsts - card;
  }
};

/// Deals the table, then the places beside it, then the talon.
Position dealt(const Shape& shape, const Pack& pack);
/// The same for as many whole packs as the game has, listed from the bottom to the top. It changes
/// the suits that the game lacks, and numbers the copies. Throws std::invalid_argument if the cards
/// are not those.
Position dealt_from_packs(const Shape& shape, const Pile& cards);

/// The pack with one card moved, to be dealt last.
Pack with_last(const Pack& pack, Card card);

struct HomePile {
  Suit suit;
  /// The top card is last.
  Pile cards = {};
};

/// For a game that builds: by suit, and the highest of a suit first.
std::vector<HomePile> homes(const Shape& shape, const Position& position);

/// Whether a draw is still to deal to the columns. Until then, no two spaces are alike.
bool order_of_columns_matters(const Shape& shape, const Position& position);

// The next three are for games whose cards keep their places: see `Shape::builds`.

/// The places whose cards are not gone.
PlaceSet filled_places(const Shape& shape, const Position& position);

/// The cards on the table that nothing covers.
CardSet free_cards(const Shape& shape, const Position& position);

/// Why a card is not one of the table's free cards, as in "6S is covered by 7H".
std::string why_not_free(const Shape& shape, const Position& position, Card card);

/// Why a position cannot be, with the card to blame if there is one.
struct BadPosition : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
  BadPosition(Card culprit, const std::string& reason);

  std::optional<Card> card;
};

/// Throws BadPosition unless the position holds each card once and
/// suits a game of this shape. It need not be one that a deal leads to.
void validate(const Shape& shape, const Position& position);

}  // namespace cardsmith::patience
