#include "cardsmith/patience/game.hpp"

#include <utility>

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

void Game::play(Move move) {
  if (move.card.index() >= kCards || move.other.index() >= kCards)
    throw IllegalMove("a card is not one of the 52");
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
