#include "cardsmith/tableau/search/looks.hpp"

#include <algorithm>

#include "cardsmith/tableau/search/columns.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

Cost cost_of(const Column& column, const Column& before, const Fitting& fitting,
             const Weights& weights) {
  const Face card = column.top;
  const int lowness = kKingsHeight - height_of(card);
  const FaceSet blocked = before.cards & lower_than(height_of(card));
  const bool blocks_suit = (blocked & whole_suit(suit_of(card))) != 0;
  const int misfits = before.looks.misfits;
  Bill bill{weights, before.looks.cost};
  bill.add(Trait::in_column, 1);
  bill.add(Trait::lowness, lowness);
  bill.add(Trait::face_down, column.is_face_down);
  bill.add(Trait::over_face_down, before.looks.face_down > 0);
  if (column.is_face_down) bill.add(Trait::deep_face_down, before.looks.face_down);
  if (column.under == kSpace) {
    bill.add(Trait::on_floor, 1);
    bill.add(Trait::floor_lowness, lowness);
  } else if (!fitting.fits(card, before.top)) {
    bill.add(Trait::misfit, 1);
    bill.add(Trait::misfit_height, height_of(card));
    bill.add(Trait::first_misfit, misfits == 0);
    bill.add(Trait::heaped, misfits);
    bill.add(Trait::over_host, (before.cards & fitting.hosts(only(card))) != 0);
    bill.add(Trait::blocking, blocked != 0);
    bill.add(Trait::blocking_suit, blocks_suit);
  } else {
    bill.add(Trait::other_suit, suit_of(card) != suit_of(before.top));
    bill.add(Trait::run_on_misfit, misfits > 0);
    bill.add(Trait::run_blocking, blocked != 0);
    bill.add(Trait::run_blocking_suit, blocks_suit);
    bill.add(Trait::long_suit_run, std::max(column.in_suit - 1, 0));
  }
  return bill.total;
}

}  // namespace

Looks looks_of(const Column& column, const Column& before, const Fitting& fitting,
               const Weights& weights) {
  const Face card = column.top;
  const bool is_misfit = column.under != kSpace && !fitting.fits(card, before.top);
  Looks looks = before.looks;
  looks.cost = cost_of(column, before, fitting, weights);
  looks.face_down += column.is_face_down ? 1 : 0;

  auto& [outline, but_for_twins] = looks.likeness;
  but_for_twins = hashed(but_for_twins, fitting.first_twin(card));
  if (column.under == kSpace) outline = hashed(outline, card);
  if (is_misfit) {
    outline = hashed(outline, 0);
    ++looks.misfits;
    for (std::int16_t& lowest : looks.lowest) ++lowest;
  }
  std::int16_t& lowest = looks.lowest[suit_of(card)];
  lowest = std::min<std::int16_t>(lowest, height_of(card) * Looks::kDeepest);

  if (column.loose == 1) looks.heads = only(card);
  if (column.loose > 1 && is_misfit) looks.heads |= only(card);
  return looks;
}

}  // namespace cardsmith::tableau
