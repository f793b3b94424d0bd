#include <algorithm>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/position.hpp"
#include "cardsmith/patience/ranks.hpp"
#include "cardsmith/patience/require.hpp"

namespace cardsmith::patience {
namespace {

void require_each_card_once(const Shape& shape, const Position& position) {
  constexpr const char* kStrange = "a card is not one of this game's";
  const WideCardSet all = shape.cards();
  require((position.all_gone() - all).empty(), kStrange);
  require(((position.copies_gone | position.copies_face_down) & CardSet::pack()).empty(),
          "a first copy is among the further copies");
  WideCardSet seen = shape.builds() ? position.all_gone() : WideCardSet();
  const auto count_in = [&](const Pile& pile) {
    for (const Card card : pile) {
      require(all.contains(card), kStrange);
      if (seen.contains(card)) throw std::invalid_argument(rank_first(card) + " appears twice");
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
    throw std::invalid_argument(rank_first(*missing) + " is missing");
}

void require_places_kept(const Shape& shape, const Position& position) {
  const PlaceSet filled = filled_places(shape, position);
  for (const Place& place : shape.places) {
    require(!position.is_gone(position.at(place)) || (place.covered_by & filled) == 0,
            "a card is gone from under another");
  }
}

void require_homes_built(const Shape& shape, const Position& position) {
  std::size_t at_home = 0;
  for (const HomePile& home : homes(shape, position)) {
    at_home += home.cards.size();
    require(shape.description.home == Description::Home::cards || home.cards.size() % kRanks == 0,
            "only part of a suit is at home");
  }
  require(static_cast<int>(at_home) == position.all_gone().size(),
          "a card is at home before a lower one of its suit");
}

/// Cards may be face down only where they were dealt so. If just one card of each column was dealt
/// face up, and no more are dealt there, only a run can ever lie on them.
void require_columns_built(const Shape& shape, const Position& position) {
  const Description& game = shape.description;
  std::vector<int> dealt_down(shape.lengths.size());
  for (const Place& place : shape.places) dealt_down[place.line] += place.is_face_down ? 1 : 0;
  const bool has_only_runs = shape.has_face_down_cards() &&
                             game.talon == Description::Talon::waste &&
                             std::equal(dealt_down.begin(), dealt_down.end(), shape.lengths.begin(),
                                        [](int down, int all) { return all <= down + 1; });
  WideCardSet face_down;
  for (std::size_t line = 0; line < position.table.size(); ++line) {
    const Pile& column = position.table[line];
    require(!column.empty() || game.reserve == 0 || position.reserve.empty(),
            "a column is empty, though the reserve is not");
    int at = 0;
    while (at < dealt_down[line] && at + 1 < std::ssize(column) &&
           position.is_face_down(column[at]))
      face_down.set(column[at++]);
    while (has_only_runs && ++at < std::ssize(column))
      require(fits(column[at], column[at - 1], game.build, position.base),
              "the face-up cards of a column are not a run");
  }
  require(face_down == position.all_face_down(), "a card is face down where none can be");
}

}  // namespace

void validate(const Shape& shape, const Position& position) {
  const auto suits_shape = [&](const Pile& line, int length) {
    return shape.builds() || std::ssize(line) == length;
  };
  require(std::equal(position.table.begin(), position.table.end(), shape.lengths.begin(),
                     shape.lengths.end(), suits_shape) &&
              std::ssize(position.cells) == shape.cells &&
              (shape.builds() || position.all_face_down().empty()),
          "the table does not have this game's shape");
  require_each_card_once(shape, position);
  require(std::ssize(position.talon) + std::ssize(position.waste) <= shape.talon(),
          "the talon has too many cards");
  require(position.waste.empty() || shape.description.talon == Description::Talon::waste,
          "this game has no waste");
  require(std::ssize(position.reserve) <= shape.reserve(), "the reserve has too many cards");
  require(position.base == Rank::ace ||
              (shape.description.start == Description::Start::card && position.base <= Rank::king),
          "this game's homes cannot start with that rank");
  if (shape.builds()) {
    require_homes_built(shape, position);
    require_columns_built(shape, position);
  } else {
    require_places_kept(shape, position);
  }
  require(position.top.has_value() == (shape.has_foundation() && !position.gone.empty()) &&
              (!position.top || position.is_gone(*position.top)),
          "the foundation's top does not agree with the cards that are gone");
  require(position.redeals >= 0, "the count of redeals is negative");
}

}  // namespace cardsmith::patience
