#include <algorithm>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/position.hpp"
#include "cardsmith/patience/require.hpp"
#include "cardsmith/patience/search/bits.hpp"
#include "cardsmith/patience/sketch.hpp"

namespace cardsmith::patience {
namespace {

void require_each_card_once(const Shape& shape, const Position& position) {
  constexpr const char* kStrange = "a card is not one of this game's";
  const WideCardSet all = shape.cards();
  require<BadPosition>((position.all_gone() - all).empty(), kStrange);
  require<BadPosition>(
      ((position.copies_gone | position.copies_face_down) & CardSet::pack()).empty(),
      "a first copy is among the further copies");
  WideCardSet seen = shape.builds() ? position.all_gone() : WideCardSet();
  const auto count_in = [&](const Pile& pile) {
    for (const Card card : pile) {
      require<BadPosition>(all.contains(card), kStrange);
      if (seen.contains(card)) throw BadPosition(card, "appears twice");
      seen.set(card);
    }
  };
  for (const Pile& line : position.table) count_in(line);
  seen = seen | position.all_gone();
  for (const Pile* const pile : {&position.talon, &position.waste, &position.reserve})
    count_in(*pile);
  for (const std::optional<Card> cell : position.cells) {
    if (cell) count_in({*cell});
  }
  if (const std::optional<Card> missing = (all - seen).first())
    throw BadPosition(*missing, "is missing");
}

void require_places_kept(const Shape& shape, const Position& position) {
  const PlaceSet filled = filled_places(shape, position);
  for (const Place& place : shape.places) {
    PlaceSet covers = place.covered_by & filled;
    if (covers != 0 && position.is_gone(position.at(place)))
      throw BadPosition(position.at(shape.places[pop_lowest(covers)]), "lies on an empty place");
  }
}

void require_homes_built(const Shape& shape, const Position& position) {
  std::size_t at_home = 0;
  for (const HomePile& home : homes(shape, position)) {
    at_home += home.cards.size();
    require<BadPosition>(
        shape.description.home == Description::Home::cards || home.cards.size() % kRanks == 0,
        "only part of a suit is at home");
  }
  require<BadPosition>(static_cast<int>(at_home) == position.all_gone().size(),
                       "a card is at home before a lower one of its suit");
}

/// Face-down cards are the first of their columns, and never the last.
void require_columns_built(const Shape& shape, const Position& position) {
  WideCardSet odd = position.all_face_down();
  for (const Pile& column : position.table) {
    require<BadPosition>(
        !column.empty() || shape.description.reserve == 0 || position.reserve.empty(),
        "a column is empty, though the reserve is not");
    for (std::size_t at = 0; at + 1 < column.size() && odd.contains(column[at]); ++at)
      odd.set(column[at], false);
  }
  if (const std::optional<Card> card = odd.first())
    throw BadPosition(*card, "cannot be face down there");
}

}  // namespace

BadPosition::BadPosition(Card culprit, const std::string& reason)
    : std::invalid_argument(rank_first(culprit) + ' ' + reason), card(culprit) {}

void validate(const Shape& shape, const Position& position) {
  require<BadPosition>((shape.builds() ? position.table.size() == shape.lengths.size()
                                       : has_dealt_lengths(shape, position.table)) &&
                           std::ssize(position.cells) == shape.cells,
                       "the table does not have this game's shape");
  require<BadPosition>(position.all_face_down().empty() || shape.has_face_down_cards(),
                       "this game has no face-down cards");
  require_each_card_once(shape, position);
  require<BadPosition>(std::ssize(position.talon) + std::ssize(position.waste) <= shape.talon(),
                       "the talon and the waste have too many cards");
  require<BadPosition>(
      position.waste.empty() || shape.description.talon == Description::Talon::waste,
      "this game has no waste");
  require<BadPosition>(std::ssize(position.reserve) <= shape.reserve(),
                       "the reserve has too many cards");
  require<BadPosition>(
      position.base == Rank::ace || (shape.has_base_rank() && position.base <= Rank::king),
      "this game's homes cannot start with that rank");
  if (shape.builds()) {
    require_homes_built(shape, position);
    require_columns_built(shape, position);
  } else {
    require_places_kept(shape, position);
  }
  require<BadPosition>(position.top || shape.foundation != Foundation::dealt,
                       "the foundation has no card");
  require<BadPosition>(!position.top || (shape.has_foundation() && position.is_gone(*position.top)),
                       "the foundation's top does not agree with the cards that are gone");
  require<BadPosition>(position.redeals >= 0, "the count of redeals is negative");
}

}  // namespace cardsmith::patience
