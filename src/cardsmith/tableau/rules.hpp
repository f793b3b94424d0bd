// The plain rules of any game that has a description.
#pragma once

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::tableau {

/// How many cards can move one at a time. The spaces must not count the one that they go to.
constexpr int longest_run(int empty_cells, int spaces) { return (empty_cells + 1) << spaces; }

class Rules final : public patience::Rules {
 public:
  /// As `patience::Rules::search`. It must be sound for the description that it is given with.
  using Search = std::optional<patience::Line> (*)(const Rules&, const patience::Position&,
                                                   patience::Goal, patience::Budget&);

  using NewPlayer = std::unique_ptr<patience::Player> (*)(const Rules&);

  /// Throws as `check_description` does. A game with no search or player of its own has the general
  /// one.
  explicit Rules(const patience::Description& description, Search own_search = nullptr,
                 NewPlayer own_player = nullptr);

  const patience::Description& description() const { return shape().description; }

  int cards_left(const patience::Position& position) const override {
    return description().cards() - position.all_gone().size();
  }
  patience::Moves candidates(const patience::Position& position) const override;
  std::optional<std::string> objection(const patience::Position& position,
                                       patience::Move move) const override;
  std::string why_stuck(const patience::Position& position, Card card) const override;
  void play(patience::Position& position, patience::Move move) const override;
  bool is_spare(const patience::Position& position, Card card) const override;

  bool finds_best_line() const override { return false; }
  std::optional<patience::Line> search(const patience::Position& position, patience::Goal goal,
                                       patience::Budget& budget) const override;

  std::unique_ptr<patience::Player> new_player() const override;

 private:
  Search search_;
  NewPlayer new_player_;
};

}  // namespace cardsmith::tableau
