#include "cardsmith/tableau/search/columns.hpp"

#include <algorithm>

namespace cardsmith::tableau {

using namespace patience;

Column Columns::built(ColumnId under, Face card, bool is_face_down) const {
  using Moving = Description::Moving;
  const Column& before = all_[under];
  Column column{.under = under,
                .cost = before.cost + cost_of(card, is_face_down, under),
                .top = card,
                .is_face_down = is_face_down,
                .lowest = before.lowest};
  std::uint8_t& lowest = column.lowest[suit_of(card)];
  lowest = std::min<std::uint8_t>(lowest, height_of(card));
  if (is_face_down) return column;
  const Build run = game_.move == Moving::suit_run ? Build::same_suit : game_.build;
  const bool holds_on = game_.move == Moving::group || fits(card, before.top, run);
  column.loose = 1 + (holds_on ? before.loose : 0);
  column.in_suit = 1 + (fits(card, before.top, Build::same_suit) ? before.in_suit : 0);
  return column;
}

int Columns::cost_of(Face card, bool is_face_down, ColumnId under) const {
  const Column& before = all_[under];
  const int height = height_of(card);
  int cost = weights_.not_home + (is_face_down ? weights_.face_down : 0);
  if (under == kSpace) return cost + weights_.on_floor;
  const bool is_in_run = fits(card, before.top, game_.build);
  if (!is_in_run) {
    cost += weights_.misfit;
  } else if (suit_of(card) != suit_of(before.top)) {
    cost += weights_.other_suit;
  }
  if (height > *std::min_element(before.lowest.begin(), before.lowest.end()))
    cost += is_in_run ? weights_.blocking_in_run : weights_.blocking;
  return cost + (height > before.lowest[suit_of(card)] ? weights_.blocking_suit : 0);
}

}  // namespace cardsmith::tableau
