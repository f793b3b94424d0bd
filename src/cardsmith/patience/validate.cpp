#include <algorithm>
#include <stdexcept>

#include "cardsmith/building/suits.hpp"
#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/position.hpp"

namespace cardsmith::patience {
namespace {

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

/// Adds the pile's cards, which must be real and new.
void count_in(CardSet& seen, const Pile& pile) {
  for (const Card card : pile) {
    require(card.index() < kCards, "a card is not one of the 52");
    if (seen.contains(card)) throw std::invalid_argument(rank_first(card) + " appears twice");
    seen |= card;
  }
}

void require_each_card_once(const Shape& shape, const Position& position) {
  CardSet seen = shape.builds() ? position.gone : CardSet();
  for (const Pile& line : position.table) count_in(seen, line);
  seen |= position.gone;
  count_in(seen, position.talon);
  count_in(seen, position.waste);
  for (const std::optional<Card> cell : position.cells) {
    if (cell) count_in(seen, {*cell});
  }
  if (seen != CardSet::pack())
    throw std::invalid_argument(rank_first((CardSet::pack() - seen).first()) + " is missing");
}

void require_places_kept(const Shape& shape, const Position& position) {
  const PlaceSet filled = filled_places(shape, position);
  for (const Place& place : shape.places) {
    require(!position.gone.contains(position.at(place)) || (place.covered_by & filled) == 0,
            "a card is gone from under another");
  }
}

/// Cards may be face down only where they were dealt so. In such a game, the rest are in runs.
void require_built_by_the_rules(const Shape& shape, const Position& position) {
  require((building::lowered(position.gone) - position.gone).empty(),
          "a card is at home before a lower one of its suit");
  std::vector<std::size_t> dealt_down(shape.lengths.size());
  for (const Place& place : shape.places) dealt_down[place.line] += place.is_face_down ? 1 : 0;
  CardSet face_down;
  for (std::size_t line = 0; line < position.table.size(); ++line) {
    const Pile& column = position.table[line];
    std::size_t at = 0;
    while (at < dealt_down[line] && at + 1 < column.size() &&
           position.face_down.contains(column[at]))
      face_down |= column[at++];
    while (shape.has_face_down_cards() && ++at < column.size())
      require(building::fits(column[at], column[at - 1]),
              "the face-up cards of a column are not a run");
  }
  require(face_down == position.face_down, "a card is face down where none can be");
}

}  // namespace

void validate(const Shape& shape, const Position& position) {
  const auto fits = [&](const Pile& line, int length) {
    return shape.builds() || std::ssize(line) == length;
  };
  require(std::equal(position.table.begin(), position.table.end(), shape.lengths.begin(),
                     shape.lengths.end(), fits) &&
              std::ssize(position.cells) == shape.cells &&
              (shape.builds() || position.face_down.empty()),
          "the table does not have this game's shape");
  require_each_card_once(shape, position);
  require(std::ssize(position.talon) + std::ssize(position.waste) <= shape.talon(),
          "the talon has too many cards");
  shape.builds() ? require_built_by_the_rules(shape, position)
                 : require_places_kept(shape, position);
  const bool has_top =
      shape.foundation != Foundation::none && !shape.builds() && !position.gone.empty();
  require(position.top.has_value() == has_top &&
              (!position.top ||
               (position.top->index() < kCards && position.gone.contains(*position.top))),
          "the foundation's top does not agree with the cards that are gone");
  require(position.redeals >= 0, "the count of redeals is negative");
}

}  // namespace cardsmith::patience
