#include "cardsmith/tableau/search/columns.hpp"

namespace cardsmith::tableau {

using namespace patience;

Columns::Columns(const Description& game, const Weights& weights, Budget& budget, bool hides)
    : fitting(game.build),
      hides_(hides),
      moves_groups_(game.move == Description::Moving::group),
      in_run_(game.move == Description::Moving::suit_run ? Build::same_suit : game.build),
      weights_(weights),
      all_(1, budget),
      index_(budget) {}

Column Columns::built(ColumnId under, Face card, bool is_face_down) const {
  const Column& before = all_[under];
  const Face top = is_face_down && hides_ ? kBlank : card;
  Column column{.under = under,
                .card = card,
                .top = top,
                .is_face_down = is_face_down,
                .cards = before.cards | only(top)};
  if (!is_face_down) {
    column.is_mixed = under == kSpace || (!before.is_face_down && fitting.fits(card, before.top));
    column.loose = 1 + (moves_groups_ || in_run_.fits(card, before.top) ? before.loose : 0);
    column.in_suit = 1 + (card + kSuits == before.top ? before.in_suit : 0);
  }
  column.unmixed = column.is_mixed ? before.unmixed : column.cards;
  column.looks = looks_of(column, before, fitting, weights_);
  return column;
}

}  // namespace cardsmith::tableau
