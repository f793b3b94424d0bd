#include "cardsmith/patience/sketch.hpp"

#include <algorithm>

#include "cardsmith/cards/decimal.hpp"
#include "cardsmith/patience/ranks.hpp"
#include "cardsmith/patience/require.hpp"

namespace cardsmith::patience {
namespace {

WideCardSet out_of_play(const Shape& shape, const Sketch& table, const Position& beside) {
  WideCardSet cards = shape.cards();
  const auto take_out = [&](const auto& places) {
    for (const std::optional<Card> card : places) {
      if (card && cards.contains(*card)) cards.set(*card, false);
    }
  };
  for (const auto& line : table) take_out(line);
  for (const Pile* const pile : {&beside.talon, &beside.waste, &beside.reserve}) take_out(*pile);
  take_out(beside.cells);
  return cards;
}

}  // namespace

Sketch sketch_of(const Shape& shape, const Position& position) {
  Sketch table;
  for (const Pile& pile : position.table) {
    auto& line = table.emplace_back();
    for (const Card card : pile) {
      if (!position.is_gone(card)) {
        line.emplace_back(card);
      } else if (shape.in_rows) {
        line.emplace_back();
      }
    }
  }
  return table;
}

Position composed(const Shape& shape, const Sketch& table, Position beside) {
  require<BadPosition>(table.size() <= shape.lengths.size(), "the table has too many lines");
  Pile gone = out_of_play(shape, table, beside).cards();
  Position position = std::move(beside);
  position.gone = {};
  position.copies_gone = {};
  for (const Card card : gone) position.set_gone(card);
  for (int at = shape.cells; at < std::ssize(position.cells); ++at) {
    if (const std::optional<Card> card = position.cells[at])
      throw BadPosition(*card, "is in cell " + decimal(at + 1) + ", but the game has only " +
                                   decimal(shape.cells));
  }
  position.cells.resize(shape.cells);
  position.table.assign(shape.lengths.size(), {});
  for (std::size_t i = 0; i < shape.lengths.size(); ++i) {
    auto line = i < table.size() ? table[i] : Sketch::value_type();
    if (!shape.builds()) line.resize(std::max<std::size_t>(line.size(), shape.lengths[i]));
    for (const std::optional<Card> card : line) {
      if (card) position.table[i].push_back(*card);
      if (card || shape.builds()) continue;
      // Where cards keep their places, any card that is gone can stand for an empty one.
      require<BadPosition>(!gone.empty(), "the talon has too many cards");
      position.table[i].push_back(gone.back());
      gone.pop_back();
    }
  }
  validate(shape, position);
  return position;
}

bool is_as_dealt(const Shape& shape, const Position& position) {
  const auto is_whole = [](const Pile& line, int length) { return std::ssize(line) == length; };
  const auto is_untouched = [&](const Place& place) {
    const Card card = position.at(place);
    return !position.is_gone(card) && position.is_face_down(card) == place.is_face_down;
  };
  const auto first_empty_cell =
      std::find(position.cells.begin(), position.cells.end(), std::nullopt);
  const auto empty_cells = std::count(position.cells.begin(), position.cells.end(), std::nullopt);
  return has_dealt_lengths(shape, position.table) &&
         std::all_of(shape.places.begin(), shape.places.end(), is_untouched) &&
         is_whole(position.talon, shape.talon()) && is_whole(position.reserve, shape.reserve()) &&
         first_empty_cell - position.cells.begin() == shape.description.full_cells &&
         empty_cells == position.cells.end() - first_empty_cell && position.redeals == 0 &&
         (!shape.base || position.top == shape.base);
}

std::optional<Card> misplaced(const Shape& shape, const Position& position) {
  const Description& game = shape.description;
  if (!shape.builds() || game.move == Description::Moving::group ||
      game.talon != Description::Talon::waste)
    return std::nullopt;
  for (std::size_t line = 0; line < position.table.size(); ++line) {
    const Pile& column = position.table[line];
    const int dealt_down = game.face_down.empty() ? 0 : game.face_down[line];
    for (int at = 1; at < std::ssize(column); ++at) {
      const bool may_be_dealt = at > dealt_down && at < shape.lengths[line];
      if (!may_be_dealt && !position.is_face_down(column[at - 1]) &&
          !fits(column[at], column[at - 1], game.build, position.base))
        return column[at];
    }
  }
  return std::nullopt;
}

}  // namespace cardsmith::patience
