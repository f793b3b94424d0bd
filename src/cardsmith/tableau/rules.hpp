// The plain rules of any game that has a description.
#pragma once

#include "cardsmith/patience/rules.hpp"

namespace cardsmith::tableau {

/// How many cards can move one at a time. The spaces must not count the one that they go to.
constexpr int longest_run(int empty_cells, int spaces) { return (empty_cells + 1) << spaces; }

/// What a search is to find. Each pruning turns any line into one that leaves no more cards, so it
/// holds for every `most_left`. A proof that some cards never go home must count them.
struct Wanted {
  /// How many cards may be left. 0 is a win.
  int most_left = 0;
  /// Whether a win is to be made shorter.
  bool is_brief = false;
};

class Rules final : public patience::Rules {
 public:
  /// Any line that does what is wanted, or nothing if there is none. It must be sound for the
  /// description that it is given with.
  using Search = std::optional<patience::Moves> (*)(const Rules&, const patience::Position&, Wanted,
                                                    patience::Budget&);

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
  std::optional<patience::Moves> find(const patience::Position& position, Wanted wanted,
                                      patience::Budget& budget) const;

  Search search_;
  NewPlayer new_player_;
};

}  // namespace cardsmith::tableau
