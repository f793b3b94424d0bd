#include "cardsmith/building/rules.hpp"

#include <algorithm>

#include "cardsmith/building/suits.hpp"
#include "cardsmith/cards/names.hpp"

namespace cardsmith::building {

using namespace patience;

namespace {

using Kind = Move::Kind;

/// The column that a move to a card or a space goes to, or the end of the table.
auto target_of(auto& table, Move move) {
  return std::find_if(table.begin(), table.end(), [&](const Pile& column) {
    return move.kind == Kind::space ? column.empty()
                                    : !column.empty() && column.back() == move.other;
  });
}

std::optional<std::string> objection_to_target(const Position& position, Move move) {
  if (move.kind == Kind::home) {
    if (due(position.gone).contains(move.card)) return std::nullopt;
    if (position.gone.contains(move.card)) return rank_first(move.card) + " is already at home";
    return rank_first(move.card) + " cannot go home before " +
           rank_first(lowered(move.card).first());
  }
  if (move.kind == Kind::cell) {
    if (std::count(position.cells.begin(), position.cells.end(), std::nullopt) > 0)
      return std::nullopt;
    return position.cells.empty() ? "this game has no cells" : "no cell is empty";
  }
  if (move.kind == Kind::onto && !fits(move.card, move.other)) {
    return rank_first(move.card) + " cannot go on " + rank_first(move.other) +
           ": it must be one rank lower, and of the other colour";
  }
  if (target_of(position.table, move) != position.table.end()) return std::nullopt;
  if (move.kind == Kind::space) return "no column is empty";
  return rank_first(move.other) + " is not the last card of a column";
}

}  // namespace

std::span<const Card> pile_from(const Position& position, Card card) {
  for (const Pile& column : position.table) {
    const auto found = std::find(column.begin(), column.end(), card);
    if (found != column.end()) return {&*found, column.data() + column.size()};
  }
  return {};
}

CardSet column_tops(const Position& position) {
  CardSet tops;
  for (const Pile& column : position.table) {
    if (!column.empty()) tops |= column.back();
  }
  return tops;
}

int count_spaces(const Position& position) {
  return static_cast<int>(std::count(position.table.begin(), position.table.end(), Pile()));
}

Moves Rules::candidates(const Position& position) const {
  Moves moves;
  const CardSet tops = column_tops(position);
  for (const Card card : due(position.gone)) moves.push_back(Move::home(card));
  for (const Card card : CardSet::pack() - position.face_down) {
    const bool is_on_table = !pile_from(position, card).empty();
    if (!is_on_table && objection_off_table(position, card)) continue;
    for (const Card target : parents(card) & tops) moves.push_back(Move::onto(card, target));
    if (count_spaces(position) > 0) moves.push_back(Move::to_space(card));
    if (shape().cells > 0 && (tops.contains(card) || !is_on_table))
      moves.push_back(Move::to_cell(card));
  }
  return moves;
}

std::optional<std::string> Rules::objection(const Position& position, Move move) const {
  if (move.kind == Kind::draw || move.kind == Kind::redeal) return "this game has no talon";
  if (move.kind == Kind::take || move.kind == Kind::pair)
    return "a move in this game says where a card goes, such as 7H-8S or AC-home";
  const std::span<const Card> pile = pile_from(position, move.card);
  const bool goes_alone = move.kind == Kind::home || move.kind == Kind::cell;
  if (goes_alone && pile.size() > 1 && !position.face_down.contains(move.card))
    return rank_first(move.card) + " is covered by " + rank_first(pile[1]);
  if (auto rule = objection_to_lifting(position, move.card)) return rule;
  if (auto rule = objection_to_target(position, move)) return rule;
  if (goes_alone) return std::nullopt;
  return objection_to_run(position, move, std::max(1, static_cast<int>(pile.size())));
}

std::optional<std::string> Rules::objection_to_lifting(const Position& position, Card card) const {
  if (position.face_down.contains(card)) return rank_first(card) + " is face down";
  const std::span<const Card> pile = pile_from(position, card);
  if (pile.empty()) return objection_off_table(position, card);
  for (std::size_t i = 1; i < pile.size(); ++i) {
    if (fits(pile[i], pile[i - 1])) continue;
    return rank_first(card) + " does not start a run: " + rank_first(pile[i]) +
           " does not fit on " + rank_first(pile[i - 1]);
  }
  return std::nullopt;
}

std::string Rules::why_stuck(const Position& position, Card card) const {
  if (auto rule = objection_to_lifting(position, card)) return *rule;
  const CardSet wanted = parents(card);
  for (const Card target : wanted& column_tops(position)) {
    if (auto rule = objection(position, Move::onto(card, target))) return *rule;
  }
  std::string why = rank_first(card) + " cannot move: ";
  if (wanted.empty()) {
    why += objection(position, Move::to_space(card)).value_or("it already starts a column");
  } else {
    why += "no column ends with " + rank_first(wanted.first()) + " or " + rank_first(wanted.last());
  }
  const std::size_t cards = pile_from(position, card).size();
  if (cards == 1 && shape().cells > 0) why += ", no cell is empty";
  if (cards <= 1 && !position.gone.contains(card))
    why += ", and " + rank_first(lowered(card).first()) + " is not at home";
  return why;
}

void Rules::play(Position& position, Move move) const {
  const std::span<const Card> pile = pile_from(position, move.card);
  const auto held = std::find(position.cells.begin(), position.cells.end(), move.card);
  position.gone -= move.card;
  if (move.kind == Kind::home) {
    position.gone |= move.card;
  } else if (move.kind == Kind::cell) {
    *std::find(position.cells.begin(), position.cells.end(), std::nullopt) = move.card;
  } else {
    const std::span<const Card> moved = pile.empty() ? std::span<const Card>(&move.card, 1) : pile;
    Pile& target = *target_of(position.table, move);
    target.insert(target.end(), moved.begin(), moved.end());
  }
  if (held != position.cells.end()) held->reset();
  if (!position.waste.empty() && position.waste.back() == move.card) position.waste.pop_back();
  for (Pile& column : position.table) {
    if (!pile.empty() && !column.empty() && &column.back() == &pile.back())
      column.resize(column.size() - pile.size());
    if (!column.empty()) position.face_down -= column.back();
  }
}

}  // namespace cardsmith::building
