#include "cardsmith/patience/position.hpp"

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/ranks.hpp"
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
    for (const Card card : line) cards |= card.index() < kCards ? card : CardSet();
  }
  return cards - gone;
}

std::vector<HomePile> homes(const Shape& shape, const Position& position) {
  std::vector<HomePile> piles;
  const WideCardSet cards = shape.cards();
  WideCardSet left = position.all_gone();
  for (int suit = 0; suit < kSuits; ++suit) {
    for (int count = cards.count({Suit(suit), Rank::ace}); count > 0; --count) {
      Pile& pile = piles.emplace_back(HomePile{Suit(suit)}).cards;
      Card next(Suit(suit), position.base);
      while (pile.size() < kRanks && left.count(next) > 0) {
        left.set(pile.emplace_back(left.first_copy_of(next).value()), false);
        next = above(next);
      }
    }
  }
  return piles;
}

bool order_of_columns_matters(const Shape& shape, const Position& position) {
  return shape.description.talon != Description::Talon::waste && !position.talon.empty();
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
