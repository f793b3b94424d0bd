// The rules that FreeCell and Klondike share: build down in alternate colours, and up at home.
#pragma once

#include <span>

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::building {

/// The card and all that lies on it, or nothing if it is not in a column.
std::span<const Card> pile_from(const patience::Position& position, Card card);

/// The cards that lie last in their columns.
CardSet column_tops(const patience::Position& position);

int count_spaces(const patience::Position& position);

/// It knows only the moves of cards. A game with a talon adds its own.
class Rules : public patience::Rules {
 public:
  using patience::Rules::Rules;

  int cards_left(const patience::Position& position) const override {
    return kCards - position.gone.size();
  }
  patience::Moves candidates(const patience::Position& position) const override;
  std::optional<std::string> objection(const patience::Position& position,
                                       patience::Move move) const override;
  std::string why_stuck(const patience::Position& position, Card card) const override;
  void play(patience::Position& position, patience::Move move) const override;

 protected:
  /// Why a card that is not in a column cannot move.
  virtual std::optional<std::string> objection_off_table(const patience::Position& position,
                                                         Card card) const = 0;
  /// Why a run of so many cards cannot go to a space, or to a card that it fits.
  virtual std::optional<std::string> objection_to_run(const patience::Position& position,
                                                      patience::Move move, int cards) const = 0;

 private:
  /// Why a card cannot be picked up with all that lies on it.
  std::optional<std::string> objection_to_lifting(const patience::Position& position,
                                                  Card card) const;
};

}  // namespace cardsmith::building
