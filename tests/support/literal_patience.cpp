#include "support/literal_patience.hpp"

#include <map>
#include <string>
#include <unordered_set>

namespace cardsmith::testing {
namespace {

std::string whole_spelling(const patience::Position& position) {
  std::string text = std::to_string(position.redeals);
  const auto add = [&](const patience::Pile& pile) {
    text += '\xFF';
    for (const Card card : pile) text += static_cast<char>(card.index());
  };
  for (const patience::Pile& column : position.table) add(column);
  for (const std::optional<Card> cell : position.cells)
    add(cell ? patience::Pile{*cell} : patience::Pile());
  for (const patience::Pile& pile :
       {position.talon, position.waste, position.reserve, position.all_face_down().cards()})
    add(pile);
  return text;
}

patience::Moves every_move(const patience::Shape& shape, const patience::Position& position) {
  using patience::Move;
  patience::Moves moves{Move::draw(), Move::redeal()};
  WideCardSet cards = shape.cards() - position.all_gone();
  for (const patience::HomePile& home : homes(shape, position)) {
    if (!home.cards.empty() && shape.description.from_home) cards.set(home.cards.back());
  }
  for (const Card card : cards.cards()) {
    moves.push_back(Move::home(card));
    for (int cell = 1; cell <= shape.cells; ++cell)
      moves.push_back(Move::to_cell(card).to_place(cell));
    for (int number = 0; const patience::Pile& column : position.table) {
      ++number;
      moves.push_back(column.empty() ? Move::to_space(card).to_place(number)
                                     : Move::onto(card, column.back()));
    }
  }
  return moves;
}

}  // namespace

std::optional<bool> literally_wins(const patience::Rules& rules, const patience::Position& start,
                                   std::size_t most_positions) {
  std::unordered_set<std::string> seen{whole_spelling(start)};
  std::multimap<int, patience::Position> waiting{{rules.cards_left(start), start}};
  while (!waiting.empty()) {
    const auto first = waiting.extract(waiting.begin());
    if (first.key() == 0) return true;
    if (seen.size() > most_positions) return std::nullopt;
    for (const patience::Move move : every_move(rules.shape(), first.mapped())) {
      if (rules.objection(first.mapped(), move)) continue;
      patience::Position next = first.mapped();
      rules.play(next, move);
      const int left = rules.cards_left(next);
      if (seen.insert(whole_spelling(next)).second) waiting.emplace(left, std::move(next));
    }
  }
  return false;
}

}  // namespace cardsmith::testing
