#include "cardsmith/patience/game.hpp"

#include <utility>

#include "cardsmith/patience/whereabouts.hpp"

namespace cardsmith::patience {

Game::Game(const Rules& rules, Position start)
    : rules_(&rules), start_(std::move(start)), position_(start_) {
  validate(rules.shape(), start_);
}

Moves Game::legal_moves() const {
  Moves moves = rules_->candidates(position_);
  std::erase_if(moves,
                [this](Move move) { return rules_->objection(position_, move).has_value(); });
  return moves;
}

Move Game::as_listed(Move move) const {
  if (move.place() == 0) return move;
  const bool matters = move.kind == Move::Kind::space &&
                       order_of_columns_matters(rules_->shape(), position_) &&
                       move.place() != first_empty(position_, move.kind);
  return matters ? move : move.to_place(0);
}

void Game::play(Move move) {
  const WideCardSet cards = rules_->shape().cards();
  if ((move.names_card() && !cards.contains(move.card)) ||
      (move.names_other() && !cards.contains(move.other)))
    throw IllegalMove("a card is not one of this game's");
  if (const auto rule = rules_->objection(position_, move)) throw IllegalMove(*rule);
  history_.push_back(move);
  rules_->play(position_, move);
}

// Playing the game again takes microseconds, and spares every game a rule for going back.
Game Game::after_first(std::size_t moves) const {
  Game earlier(*rules_, start_);
  for (std::size_t i = 0; i < moves; ++i) earlier.play(history_.at(i));
  return earlier;
}

bool Game::undo() {
  if (history_.empty()) return false;
  *this = after_first(history_.size() - 1);
  return true;
}

}  // namespace cardsmith::patience
