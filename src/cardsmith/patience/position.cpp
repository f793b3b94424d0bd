#include "cardsmith/patience/position.hpp"

#include <algorithm>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/search/bits.hpp"
#include "cardsmith/patience/talon.hpp"

namespace cardsmith::patience {
namespace {

CardSet cards_at(const Shape& shape, const Position& position, PlaceSet places) {
  CardSet cards;
  while (places != 0) cards |= position.at(shape.places[pop_lowest(places)]);
  return cards;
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
  for (const Place& place : shape.places) {
    if (place.is_face_down) position.face_down |= *next;
    position.table[place.line][place.index] = *next++;
  }
  position.cells.resize(shape.cells);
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
  return why_out_of_reach(position, card);
}

}  // namespace cardsmith::patience
