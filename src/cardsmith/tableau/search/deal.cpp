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

Deal::Deal(const Shape& shape, const Position& position, Prunings chosen, Budget& budget)
    : game(shape.description),
      prunings(chosen),
      weights(weights_for(game)),
      columns(game, weights, budget),
      width_(static_cast<int>(position.table.size())) {
  for (const Pile* const pile : {&position.waste, &position.talon, &position.reserve})
    stock_.insert(stock_.end(), pile->begin(), pile->end());
  for (const Card card : stock_) faces_.push_back(face_of(card, position.base));
  const int in_stock = static_cast<int>(stock_.size());
  const int in_talon = in_stock - static_cast<int>(position.reserve.size());
  talon_ = Row::between(0, in_talon);
  reserve_ = Row::between(in_talon, in_stock);
  start_.stock = Row::between(0, in_stock);

  // Each card that is taken needs at most one redeal, so more than that is as good as any number.
  const int redeals = redeals_left(position, game.passes);
  has_any_passes_ = shape.has_waste() && redeals >= in_talon;
  start_.redeals = shape.has_waste() && !has_any_passes_ ? redeals : 0;
  set_drawn(start_, static_cast<int>(position.waste.size()));

  for (int i = 0; i < width_; ++i) start_.columns[i] = column_of(position, i);
  for (int i = 0; const std::optional<Card> card : position.cells)
    start_.cells[i++] = card ? face_of(*card, position.base) + 1 : 0;
  sort_by_insertion(start_.cells.data(), start_.cells.data() + game.cells);
  for (int i = 0; const HomePile& home : homes(shape, position)) {
    start_.homes[i++] = static_cast<std::uint8_t>(home.cards.size());
    ++first_home_[index(home.suit) + 1];
  }
  std::partial_sum(first_home_.begin(), first_home_.end(), first_home_.begin());
}

State Deal::used_words() const {
  State used{};
  used.stock = start_.stock;
  std::fill_n(used.columns.begin(), width_, 1);
  std::fill_n(used.homes.begin(), first_home_.back(), 1);
  std::fill_n(used.cells.begin(), game.cells, 1);
  used.drawn = talon_.empty() || game.talon != Description::Talon::waste ? 0 : 1;
  return used;
}

ColumnId Deal::column_of(const Position& position, int index) {
  ColumnId column = kSpace;
  for (const Card card : position.table[index])
    column = columns.with(column, face_of(card, position.base), position.is_face_down(card));
  return column;
}

void Deal::make(State& state, Step step) {
  if (step.from != Step::talon) {
    put_down(state, step);
    return pick_up(state, step);
  }
  for (int i = 0, count = columns_awaiting(state); i < count; ++i)
    state.columns[i] = columns.with(state.columns[i], faces_[state.stock.pop_first()]);
}

void Deal::put_down(State& state, Step step) {
  if (step.to == Step::home) {
    const Face lowest = step.card - face_at(step.cards() - 1, 0);
    state.homes[home_for(state, lowest)] += step.cards();
  } else if (step.to == Step::cell) {
    state.cells[game.cells - 1] = step.card + 1;
    sort_by_insertion(state.cells.data(), state.cells.data() + game.cells);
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
    sort_by_insertion(state.cells.data(), state.cells.data() + game.cells);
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

int Deal::stage(const State& state) const {
  if (has_any_passes_) return 0;
  const int all = talon_.size();
  const int to_draw = (talon(state) & Row::between(state.drawn, all)).size();
  return (start_.redeals - state.redeals) * (all + 1) + all - to_draw;
}

int Deal::cost(const State& state) const {
  int cost = 0;
  for (int i = 0; i < width_; ++i) cost += columns[state.columns[i]].cost;
  for (int i = 0; i < game.cells && state.cells[i] != 0; ++i)
    cost += weights.not_home + weights.in_cell;
  if (state.stock.empty()) return cost;
  const int in_waste = (state.stock & Row::between(0, state.drawn)).size();
  return cost + weights.not_home * state.stock.size() + weights.in_waste * in_waste +
         weights.in_talon * (talon(state).size() - in_waste) +
         weights.in_reserve * reserve(state).size();
}

}  // namespace cardsmith::tableau
