// A patience in progress.
#pragma once

#include <cstddef>
#include <stdexcept>

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::patience {

/// Its message is the rule that the move breaks.
class IllegalMove : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

class Game {
 public:
  /// Starts from any position. Throws std::invalid_argument if it is not one of this game's.
  Game(const Rules& rules, Position start);
  Game(const Rules& rules, const Pack& pack) : Game(rules, rules.deal(pack)) {}
  Game(const Rules& rules, DealNumber number) : Game(rules, rules.numbered(number)) {}

  const Rules& rules() const { return *rules_; }
  const Position& start() const { return start_; }
  const Position& position() const { return position_; }
  /// The moves made so far.
  const Moves& history() const { return history_; }

  /// This game as it stood after so many of those moves. Throws std::out_of_range for too many.
  Game after_first(std::size_t moves) const;

  int cards_left() const { return rules_->cards_left(position_); }
  bool is_won() const { return cards_left() == 0; }
  /// Of moves that differ only in which of equal cards or places they use, it gives the first.
  Moves legal_moves() const;
  /// The move without its choice of a cell or a space, unless that choice can change the game.
  Move as_listed(Move move) const;

  /// Throws IllegalMove, and then changes nothing.
  void play(Move move);
  /// Takes back the last move. Returns false if there is none.
  bool undo();

 private:
  const Rules* rules_;
  Position start_;
  Position position_;
  Moves history_;
};

}  // namespace cardsmith::patience
