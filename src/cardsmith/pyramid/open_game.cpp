#include "cardsmith/pyramid/open_game.hpp"

#include <algorithm>

namespace cardsmith::pyramid {
namespace {

using namespace patience;

/// Whether the stock has a card of the second rank for each of the first that is on the table.
bool stock_suffices(PlaceSet first, PlaceSet second) {
  first &= Layout::kTable;
  second &= ~Layout::kTable;
  for (; first != 0 && second != 0; first &= first - 1) second &= second - 1;
  return first == 0;
}

}  // namespace

int OpenGame::fewest_left(Layout::Cards cards) {
  if (cards.on_table == 0) return layout_.fewest_left(cards);
  if (const int known = known_.at(cards.filled); known > 0) return known - 1;
  budget_.spend();
  const int fewest = search(cards);
  known_.raise(cards.filled, fewest + 1);
  return fewest;
}

Layout::Cards OpenGame::paired_with_stock(Layout::Cards cards, int place) const {
  cards.filled -= first_in_stock(cards.filled, layout_.partners(place));
  return layout_.without(cards, place);
}

int OpenGame::search(Layout::Cards cards) {
  // If the stock can serve all the table's cards of two partner ranks, none of them needs another
  // from the table. Like kings, they can then go at once.
  for (PlaceSet free = cards.free; free != 0;) {
    const int place = pop_lowest(free);
    const PlaceSet alike = cards.filled & layout_.alike(place);
    const PlaceSet partners = cards.filled & layout_.partners(place);
    if (stock_suffices(alike, partners) && stock_suffices(partners, alike))
      return fewest_left(paired_with_stock(cards, place));
  }
  int fewest = layout_.fewest_left(cards);
  for (PlaceSet free = cards.free; free != 0 && fewest > 0;) {
    const int place = pop_lowest(free);
    for (PlaceSet others = free & layout_.partners(place); others != 0 && fewest > 0;)
      fewest = std::min(
          fewest, fewest_left(layout_.without(layout_.without(cards, place), pop_lowest(others))));
  }
  for (PlaceSet free = cards.free; free != 0 && fewest > 0;) {
    const int place = pop_lowest(free);
    if (first_in_stock(cards.filled, layout_.partners(place)) != 0)
      fewest = std::min(fewest, fewest_left(paired_with_stock(cards, place)));
  }
  return fewest;
}

}  // namespace cardsmith::pyramid
