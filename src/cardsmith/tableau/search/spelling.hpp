// From the steps of the general search to the moves of the plain rules.
#pragma once

#include <utility>

#include "cardsmith/patience/rules.hpp"
#include "cardsmith/tableau/search/deal.hpp"

namespace cardsmith::tableau {

/// Keeps a real position abreast of a line of steps. It adds what they leave out: the draws and
/// redeals, which copy of a card moves, and where each column really stands.
class Speller {
 public:
  /// `start` is the deal's.
  Speller(const patience::Rules& rules, patience::Position start, Deal& deal)
      : rules_(rules), position_(std::move(start)), deal_(deal) {}

  /// The state is the one before the step.
  void spell(const State& state, Step step) { make(move_for(state, step)); }
  const patience::Moves& moves() const { return moves_; }

 private:
  void make(patience::Move move) { rules_.play(position_, moves_.emplace_back(move)); }
  patience::Move move_for(const State& state, Step step);
  int real_column(const State& state, int index, int taken);
  Card card_aside(Step step);
  Card drawn(Step step);

  const patience::Rules& rules_;
  patience::Position position_;
  Deal& deal_;
  patience::Moves moves_;
};

/// A whole line, with the forced steps too.
patience::Moves spelt_out(const patience::Rules& rules, patience::Position position, Deal& deal,
                          const std::vector<Step>& steps);

}  // namespace cardsmith::tableau
