#include <algorithm>

#include "cardsmith/patience/position.hpp"
#include "cardsmith/patience/require.hpp"

namespace cardsmith::patience {
namespace {

/// Gives each card the game's suit and a copy of its own, in the order of dealing.
Pile numbered_copies(const Shape& shape, const Pile& bottom_to_top) {
  constexpr const char* kNotThePacks = "the cards are not those of this game's packs";
  require(std::ssize(bottom_to_top) == shape.description.cards(), kNotThePacks);
  Pile cards(bottom_to_top.rbegin(), bottom_to_top.rend());
  WideCardSet unused = shape.cards();
  for (Card& card : cards) {
    if (shape.description.repeats_cards()) {
      card = {kept_suit(card.suit(), shape.description.suits), card.rank()};
      card = (unused & WideCardSet::copies_of(card)).first().value_or(card);
    }
    require(unused.contains(card), kNotThePacks);
    unused.set(card, false);
  }
  return cards;
}

void deal_table(const Shape& shape, Position& position, Pile::const_iterator& next) {
  position.table.reserve(shape.lengths.size());
  for (const int length : shape.lengths) position.table.emplace_back(length);
  for (const Place& place : shape.places) position.table[place.line][place.index] = *next++;
  if (shape.description.sink_kings) {
    const auto is_king = [](Card card) { return card.rank() == Rank::king; };
    for (Pile& column : position.table)
      std::stable_partition(column.begin(), column.end(), is_king);
  }
  for (const Place& place : shape.places) {
    if (place.is_face_down) position.set_face_down(position.at(place));
  }
}

/// `stock` is the game's cards, in the order of dealing.
Position laid_out(const Shape& shape, Pile stock) {
  const Description& game = shape.description;
  Position position;
  if (shape.base) {
    std::erase(stock, *shape.base);
    stock.push_back(*shape.base);
  }
  if (game.start == Description::Start::aces) {
    for (const Card card : stock) position.set_gone(card, card.rank() == Rank::ace);
    std::erase_if(stock, [&](Card card) { return position.is_gone(card); });
  }
  auto next = stock.cbegin();
  deal_table(shape, position, next);
  position.cells.resize(shape.cells);
  for (int cell = 0; cell < game.full_cells; ++cell) position.cells.at(cell) = *next++;
  while (std::ssize(position.reserve) < shape.reserve()) position.reserve.push_back(*next++);
  if (game.start == Description::Start::card) {
    position.base = next->rank();
    position.set_gone(*next++);
  } else if (shape.foundation == Foundation::dealt) {
    position.top = *next;
    position.set_gone(*next++);
  }
  position.talon.assign(next, stock.cend());
  return position;
}

}  // namespace

Position dealt_from_packs(const Shape& shape, const Pile& cards) {
  return laid_out(shape, numbered_copies(shape, cards));
}

Position dealt(const Shape& shape, const Pack& pack) {
  const Pack::Cards& cards = pack.cards();
  return shape.description.repeats_cards() ? dealt_from_packs(shape, {cards.begin(), cards.end()})
                                           : laid_out(shape, {cards.rbegin(), cards.rend()});
}

Pack with_last(const Pack& pack, Card card) {
  Pack::Cards cards = pack.cards();
  const auto found = std::find(cards.begin(), cards.end(), card);
  std::rotate(cards.begin(), found, found + 1);
  return Pack(cards);
}

}  // namespace cardsmith::patience
