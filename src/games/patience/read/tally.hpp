// Which cards a board has named, and where.
#pragma once

#include <array>

#include "cardsmith/patience/ranks.hpp"
#include "games/patience/read/steps.hpp"

namespace cardsmith::patience {

/// What a label means in this game. Under one that means nothing there, cards are on the table.
inline Part part_in(const Shape& shape, Part part) {
  if (part == Part::waste && !shape.has_waste()) part = Part::home;
  const bool is_foreign = (part == Part::talon && shape.talon() == 0) ||
                          (part == Part::reserve && shape.reserve() == 0) ||
                          (part == Part::home && shape.foundation == Foundation::none) ||
                          (part == Part::cells && shape.cells == 0) ||
                          (part == Part::gone && shape.builds()) ||
                          (part == Part::base && !shape.has_base_rank());
  return is_foreign ? Part::table : part;
}

/// A deal needs no "Base:", since it has only that rank at home.
inline std::optional<Rank> base_in(const Runs& runs) {
  if (const std::optional<int> given = runs.of(Part::base).number) return Rank(*given);
  const Pile home = cards_in(runs.of(Part::home).entries);
  return home.size() == 1 ? std::optional(home[0].rank()) : std::nullopt;
}

struct Tally {
  Tally(const Shape& game, Runs& runs) : shape(game) {
    if (shape.has_base_rank()) base = base_in(runs).value_or(base);
    for (Run& run : runs) add(run);
  }

  /// Gives each of the run's cards a copy of its own. At home, a card stands for all below it. A
  /// home may also be listed whole, and a foundation's top may be listed as gone too.
  void add(Run& run) {
    const Part part = part_in(shape, run.part);
    const bool is_home = part == Part::home && shape.builds();
    const bool may_recur =
        (part == Part::home || part == Part::gone) && !shape.description.repeats_cards();
    const CardSet again = may_recur ? off : CardSet();
    for (text::Word& entry : run.entries) {
      unknown += entry.text == "?" ? 1 : 0;
      if (!entry.card || entry.text == "?") continue;
      const Card face = entry.card->face();
      for (Card card(face.suit(), base); is_home && card != face; card = above(card)) {
        if (!off.contains(card)) take(card, entry.place, may_recur);
      }
      if ((is_home ? off : again).contains(face)) continue;
      entry.card = take(face, entry.place, may_recur);
      ++written;
    }
  }

  Card take(Card face, text::Place place, bool may_recur = false) {
    if (may_recur) off |= face;
    const std::optional<Card> copy = left.first_copy_of(face);
    if (copy) places[copy->index()] = place;
    if (!copy && !repeat) repeat = {"", place, {}, face};
    left.set(copy.value_or(face), false);
    return copy.value_or(face);
  }

  /// The card that always starts the foundation need not be named.
  WideCardSet missing() const { return shape.base ? left - CardSet(*shape.base) : left; }

  const Shape& shape;
  Rank base = Rank::ace;
  WideCardSet left = shape.cards();
  /// At home, or listed as gone. It stays empty where cards repeat.
  CardSet off = {};
  int written = 0;
  int unknown = 0;
  std::optional<text::Word> repeat = {};
  std::array<text::Place, kCardIndexes> places = {};
};

}  // namespace cardsmith::patience
