#include "cardsmith/golf/rules.hpp"

#include "cardsmith/cards/names.hpp"
#include "cardsmith/golf/player/player.hpp"
#include "cardsmith/golf/search/sweep.hpp"
#include "cardsmith/golf/search/walk.hpp"

namespace cardsmith::golf {

using namespace patience;

Moves Rules::candidates(const Position& position) const {
  Moves moves;
  for (const Card card : free_cards(shape(), position)) moves.push_back(Move::take(card));
  moves.push_back(Move::draw());
  return moves;
}

std::optional<std::string> Rules::objection(const Position& position, Move move) const {
  if (move.kind == Move::Kind::draw) {
    if (!position.talon.empty()) return std::nullopt;
    return shape().talon() > 0 ? "the talon is empty" : "this game has no talon";
  }
  if (move.kind == Move::Kind::redeal) return "this game has no redeal";
  if (move.kind != Move::Kind::take) return "a move in this game names one card, such as 6S";
  if (!free_cards(shape(), position).contains(move.card))
    return why_not_free(shape(), position, move.card);
  const Rank rank = move.card.rank();
  if (!position.top || goes_on(rank, position.top->rank(), variant_)) return std::nullopt;
  const std::string refusal = rank_first(move.card) + " cannot go on " + rank_first(*position.top);
  if (!goes_on(rank, position.top->rank(), Variant::relaxed))
    return refusal + ": it must be one rank higher or lower";
  return refusal + (variant_ == Variant::dead_king && position.top->rank() == Rank::king
                        ? ": under these rules only a draw goes on a king"
                        : ": under these rules kings and aces are not neighbours");
}

void Rules::play(Position& position, Move move) const {
  const Card card = move.kind == Move::Kind::draw ? position.talon.front() : move.card;
  if (move.kind == Move::Kind::draw) position.talon.erase(position.talon.begin());
  position.gone |= card;
  position.top = card;
}

std::optional<Line> Rules::search(const Position& position, Goal goal, Budget& budget) const {
  if (shape().talon() == 0) return walk(position, goal, budget);
  if (!shape().in_rows) return sweep_columns(variant_, position, budget);
  std::call_once(tables_made_, [this] { tables_ = TableGraph(shape()); });
  return sweep(shape(), tables_, variant_, position, budget);
}

std::unique_ptr<Player> Rules::new_player() const { return golf::new_player(shape(), variant_); }

}  // namespace cardsmith::golf
