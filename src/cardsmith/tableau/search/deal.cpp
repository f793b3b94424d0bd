#include "cardsmith/tableau/search/deal.hpp"

#include <numeric>

#include "cardsmith/patience/talon.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

/// Highest first. One step disturbs only an item or two, so this beats a general sort.
void sort_by_insertion(auto* first, auto* end) {
  for (auto* next = first; next != end; ++next) {
    const auto item = *next;
    auto* place = next;
    for (; place != first && place[-1] < item; --place) *place = place[-1];
    *place = item;
  }
}

}  // namespace

Deal::Deal(const Shape& shape, const Position& position, const Tactics& tactics, Budget& budget,
           Kind kind)
    : game(shape.description),
      prunings(tactics.prunings),
      weights(tactics.weights),
      mixes_twins(kind == Kind::mixed_twins),
      columns(game, weights, budget, kind == Kind::hidden),
      width_(static_cast<int>(position.table.size())) {
  for (const Pile* const pile : {&position.waste, &position.talon, &position.reserve})
    stock_.insert(stock_.end(), pile->begin(), pile->end());
  for (const Card card : stock_) faces_.push_back(face_of(card, position.base));
  const int in_stock = static_cast<int>(stock_.size());
  whole_talon_ = in_stock - static_cast<int>(position.reserve.size());
  talon_ = Row::between(0, whole_talon_);
  reserve_ = Row::between(whole_talon_, in_stock);
  start_.stock = Row::between(0, in_stock);

  // Each card that is taken needs at most one redeal, so more than that is as good as any number.
  const int redeals = redeals_left(position, game.passes);
  has_any_passes_ = shape.has_waste() && redeals >= whole_talon_;
  start_.redeals = shape.has_waste() && !has_any_passes_ ? redeals : 0;
  set_drawn(start_, static_cast<int>(position.waste.size()));

  for (int i = 0; i < width_; ++i) start_.columns[i] = column_of(position, i);
  for (int i = 0; const std::optional<Card> card : position.cells)
    start_.cells[i++] = card ? face_of(*card, position.base) + 1 : 0;
  sort_cells(start_);
  for (int i = 0; const HomePile& home : homes(shape, position)) {
    start_.homes[i++] = static_cast<std::uint8_t>(home.cards.size());
    ++first_home_[index(home.suit) + 1];
  }
  std::partial_sum(first_home_.begin(), first_home_.end(), first_home_.begin());
  if (mixes_twins) mix_twins(start_);
}

State Deal::used_words() const {
  State used{};
  used.stock = start_.stock;
  std::fill_n(used.columns.begin(), width_, 1);
  std::fill_n(used.homes.begin(), first_home_.back(), 1);
  std::fill_n(used.cells.begin(), game.cells, 1);
  used.drawn = talon_.empty() || game.talon != Description::Talon::waste ? 0 : 1;
  used.lent = game.open_reserve;
  return used;
}

FaceSet Deal::next_for_homes(const State& state) const {
  if (game.home != Description::Home::cards) return 0;
  FaceSet cards = 0;
  for (int suit = 0, home = 0; suit < kSuits; ++suit) {
    for (; home < first_home_[suit + 1]; ++home) cards |= only(face_at(state.homes[home], suit));
  }
  return cards;
}

/// The first home that takes this card. There must be one.
int Deal::home_for(const State& state, Face card) const {
  int home = first_home_[suit_of(card)];
  while (state.homes[home] != height_of(card)) ++home;
  return home;
}

ColumnId Deal::column_of(const Position& position, int index) {
  ColumnId column = kSpace;
  for (const Card card : position.table[index])
    column = columns.with(column, face_of(card, position.base), position.is_face_down(card));
  return column;
}

void Deal::make(State& state, Step step) {
  if (step.from == Step::talon) {
    for (int i = 0, count = columns_awaiting(state); i < count; ++i)
      state.columns[i] = columns.with(state.columns[i], faces_[state.stock.pop_first()]);
    return;
  }
  put_down(state, step);
  pick_up(state, step);
  if (mixes_twins) mix_twins(state);
  const bool is_loan = step.from == Step::reserve && Step::is_column(step.to) && lends(state);
  state.lent = is_loan ? state.columns[step.to] : kSpace;
}

void Deal::draw(State& state) {
  if (game.talon != Description::Talon::waste) return make(state, {});
  Row rest = has_any_passes_ ? Row() : talon(state) & Row::between(state.drawn, whole_talon_);
  if (rest.empty()) {
    state.drawn = 0;
    state.redeals -= has_any_passes_ ? 0 : 1;
  }
  for (int i = 0; i < game.draw && !rest.empty(); ++i) state.drawn = rest.pop_first() + 1;
  knows_talon |= rest.empty();
}

void Deal::mix_twins(State& state) {
  for (int i = 0; i < width_; ++i) state.columns[i] = columns.mixed(state.columns[i]);
  for (int i = 0; i < game.cells && state.cells[i] != 0; ++i)
    state.cells[i] = columns.fitting.first_twin(state.cells[i] - 1) + 1;
  sort_cells(state);
}

void Deal::put_down(State& state, Step step) {
  if (step.to == Step::home) {
    const Face lowest = step.card - face_at(step.cards() - 1, 0);
    state.homes[home_for(state, lowest)] += step.cards();
  } else if (step.to == Step::cell) {
    state.cells[game.cells - 1] = step.card + 1;
    sort_cells(state);
  } else {
    ColumnId& column = state.columns[step.to];
    column = step.cards() == 1 ? columns.with(column, step.card)
                               : columns.with_top_of(column, state.columns[step.from], step.at);
  }
}

void Deal::pick_up(State& state, Step step) {
  if (Step::is_column(step.from)) {
    ColumnId& column = state.columns[step.from];
    column = columns.without(column, step.at);
    if (column != kSpace || game.reserve == 0 || reserve(state).empty()) return;
    const int top = state.stock.end() - 1;
    column = columns.with(kSpace, faces_[top]);
    state.stock.remove(top);
  } else if (step.from == Step::cell) {
    state.cells[step.at] = 0;
    sort_cells(state);
  } else if (step.from == Step::home) {
    --state.homes[step.at];
  } else {
    state.stock.remove(step.at);
    if (step.from == Step::next_pass && !has_any_passes_) --state.redeals;
    if (step.from != Step::reserve) set_drawn(state, step.at);
  }
}

void Deal::set_drawn(State& state, int end) const {
  const Row waste = state.stock & Row::between(0, end);
  // With any number of passes, a waste that every pass comes to is as good as an empty one.
  const bool recurs =
      has_any_passes_ && (waste.size() % game.draw == 0 || waste.size() == talon(state).size());
  state.drawn = recurs ? 0 : waste.end();
}

void Deal::sort_columns(State& state) const {
  if (prunings.alike_columns)
    sort_by_insertion(state.columns.data() + columns_awaiting(state),
                      state.columns.data() + width_);
}

void Deal::sort_cells(State& state) const {
  sort_by_insertion(state.cells.data(), state.cells.data() + game.cells);
}

int Deal::stage(const State& state) const {
  if (!has_stages()) return 0;
  return (start_.redeals - state.redeals) * (whole_talon_ + 1) + whole_talon_ - to_draw(state);
}

}  // namespace cardsmith::tableau
