#include "cardsmith/patience/sight.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "cardsmith/patience/player/stand_ins.hpp"

namespace cardsmith::patience {
namespace {

WideCardSet set_of(const Pile& cards) {
  WideCardSet set;
  for (const Card card : cards) set.set(card);
  return set;
}

/// Makes a legal move, and gives the cards that are seen then. A draw shows all that it turns.
WideCardSet play_and_look(const Rules& rules, Position& position, Move move) {
  const WideCardSet was_hidden = hidden_cards(rules.shape(), position);
  rules.play(position, move);
  return (was_hidden - hidden_cards(rules.shape(), position)) |
         cards_in_view(rules.shape(), position);
}

}  // namespace

WideCardSet hidden_cards(const Shape& shape, const Position& position) {
  WideCardSet hidden = position.all_face_down() | set_of(position.talon);
  if (shape.shows_talon_top && !position.talon.empty()) hidden.set(position.talon.front(), false);
  if (shape.hides_covered_cards)
    hidden = hidden | (position.on_table() - free_cards(shape, position));
  if (shape.description.reserve > 0 && !position.reserve.empty()) {
    hidden = hidden | set_of(position.reserve);
    hidden.set(position.reserve.back(), false);
  }
  return hidden;
}

WideCardSet cards_in_view(const Shape& shape, const Position& position) {
  WideCardSet cards =
      shape.cards() - position.all_gone() - hidden_cards(shape, position) - set_of(position.waste);
  if (position.top) cards.set(*position.top);
  if (!position.waste.empty()) cards.set(position.waste.back());
  return cards;
}

WideCardSet unseen_cards(const Shape& shape, const Position& position) {
  const WideCardSet hidden = hidden_cards(shape, position);
  return position.redeals > 0 ? hidden - set_of(position.talon) : hidden;
}

Sight::Sight(const Game& game, const WideCardSet& unknown_at_start)
    : rules_(&game.rules()),
      position_(game.start()),
      unknown_(unknown_at_start & rules_->shape().cards()) {
  for (const Move move : game.history())
    unknown_ = unknown_ - play_and_look(*rules_, position_, move);
  sort_unknown();
  to_name_ = unknown_ & cards_in_view(rules_->shape(), position_);
}

void Sight::sort_unknown() {
  const Pile sorted = by_face(unknown_);
  StandIns places(position_, unknown_);
  const WideCardSet to_name = std::exchange(to_name_, {});
  for (std::size_t i = 0; i < sorted.size(); ++i)
    to_name_.set(sorted[i], to_name.contains(places.cards()[i]));
  places.put([&](std::size_t i) { return sorted[i]; });
}

bool Sight::has_secrets() const {
  WideCardSet in_play = unknown_ - position_.all_gone();
  if (position_.top) in_play.set(*position_.top);
  return unknown_.faces().has_several() && !(in_play & unknown_).empty();
}

bool Sight::knows_talon() const {
  return ((set_of(position_.talon) | set_of(position_.waste)) & (unknown_ - to_name_)).empty();
}

Sight Sight::after(Move move) const {
  if (!to_name_.empty()) throw IllegalMove("a card that is in view has not been named");
  if (const auto rule = rules_->objection(position_, move)) throw IllegalMove(*rule);
  Sight next = *this;
  next.to_name_ = unknown_ & play_and_look(*rules_, next.position_, move);
  return next;
}

Sight Sight::naming(Card stand_in, Card card) const {
  if (!to_name_.contains(stand_in)) throw std::invalid_argument("that card needs no name");
  const std::optional<Card> copy =
      unknown_.contains(card) ? card : unknown_.first_copy_of(card.face());
  if (!copy) throw std::invalid_argument(rank_first(card) + " is not among the unknown cards");
  Sight next = *this;
  StandIns places(next.position_, unknown_);
  places.put([&](std::size_t i) {
    const Card was = places.cards()[i];
    if (was == stand_in) return *copy;
    return was == *copy ? stand_in : was;
  });
  next.to_name_.set(stand_in, to_name_.contains(*copy));
  next.to_name_.set(*copy, false);
  next.unknown_.set(*copy, false);
  next.sort_unknown();
  return next;
}

}  // namespace cardsmith::patience
