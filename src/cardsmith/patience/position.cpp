#include "cardsmith/patience/position.hpp"

#include <algorithm>
#include <stdexcept>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/search/bits.hpp"

namespace cardsmith::patience {
namespace {

CardSet cards_at(const Shape& shape, const Position& position, PlaceSet places) {
  CardSet cards;
  while (places != 0) cards |= position.at(shape.places[pop_lowest(places)]);
  return cards;
}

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

}  // namespace

CardSet Position::on_table() const {
  CardSet cards;
  for (const Pile& line : table) {
    for (const Card card : line) cards |= card;
  }
  return cards - gone;
}

Position dealt(const Shape& shape, const Pack& pack) {
  const Pack::Cards cards = (shape.base ? with_last(pack, *shape.base) : pack).cards();
  auto next = cards.rbegin();
  Position position;
  position.table.reserve(shape.lengths.size());
  for (const int length : shape.lengths) position.table.emplace_back(length);
  for (const Place& place : shape.places) position.table[place.line][place.index] = *next++;
  if (shape.foundation == Foundation::dealt) {
    position.top = *next;
    position.gone = *next++;
  }
  position.talon.assign(next, cards.rend());
  return position;
}

Pack with_last(const Pack& pack, Card card) {
  Pack::Cards cards = pack.cards();
  const auto found = std::find(cards.begin(), cards.end(), card);
  std::rotate(cards.begin(), found, found + 1);
  return Pack(cards);
}

PlaceSet filled_places(const Shape& shape, const Position& position) {
  PlaceSet filled = 0;
  for (std::size_t i = 0; i < shape.places.size(); ++i)
    filled |= static_cast<PlaceSet>(!position.gone.contains(position.at(shape.places[i]))) << i;
  return filled;
}

CardSet free_cards(const Shape& shape, const Position& position) {
  const PlaceSet filled = filled_places(shape, position);
  PlaceSet uncovered = 0;
  for (std::size_t i = 0; i < shape.places.size(); ++i)
    uncovered |= static_cast<PlaceSet>((shape.places[i].covered_by & filled) == 0) << i;
  return cards_at(shape, position, filled & uncovered);
}

std::string why_not_free(const Shape& shape, const Position& position, Card card) {
  const std::string name = rank_first(card);
  if (position.gone.contains(card)) return name + " has already been played";
  for (const Place& place : shape.places) {
    if (position.at(place) != card) continue;
    std::string covers;
    for (const Card cover : cards_at(shape, position, place.covered_by) - position.gone)
      covers += (covers.empty() ? " is covered by " : " and ") + rank_first(cover);
    return name + covers;
  }
  const bool in_waste = std::count(position.waste.begin(), position.waste.end(), card) > 0;
  return name + (in_waste ? " is under the top of the waste" : " is still in the talon");
}

void validate(const Shape& shape, const Position& position) {
  const auto fits = [](const Pile& line, int length) { return std::ssize(line) == length; };
  require(std::equal(position.table.begin(), position.table.end(), shape.lengths.begin(),
                     shape.lengths.end(), fits),
          "the table does not have this game's shape");
  CardSet seen;
  for (const Pile& line : position.table) count_in(seen, line);
  const CardSet dealt_to_table = seen;
  seen |= position.gone;
  count_in(seen, position.talon);
  count_in(seen, position.waste);
  if (seen != CardSet::pack())
    throw std::invalid_argument(rank_first((CardSet::pack() - seen).first()) + " is missing");
  require((seen - dealt_to_table - position.gone).size() <= shape.talon(),
          "the talon has too many cards");
  const PlaceSet filled = filled_places(shape, position);
  for (const Place& place : shape.places) {
    require(!position.gone.contains(position.at(place)) || (place.covered_by & filled) == 0,
            "a card is gone from under another");
  }
  const bool has_top = shape.foundation != Foundation::none && !position.gone.empty();
  require(position.top.has_value() == has_top &&
              (!position.top ||
               (position.top->index() < kCards && position.gone.contains(*position.top))),
          "the foundation's top does not agree with the cards that are gone");
  require(position.redeals >= 0, "the count of redeals is negative");
}

}  // namespace cardsmith::patience
