// How hard a deal is for a person.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <string_view>

#include "cardsmith/patience/sight.hpp"
#include "cardsmith/patience/solver.hpp"

namespace cardsmith::patience {

enum class Difficulty : std::uint8_t { easy, medium, hard, lost, unknown };

/// "easy", "medium", "hard", "lost" or "unknown".
std::string_view to_string(Difficulty difficulty);

struct Grade {
  /// The first three are for deals that are proved to be won with every card known.
  Difficulty difficulty;
  /// The share of its tries that a simple player won.
  double chance;
  /// Whether too few tries were won to tell, so that the grade rests on how far they got.
  bool is_by_progress = false;

  friend bool operator==(const Grade&, const Grade&) = default;
};

/// A simple player, who makes mistakes and does not peek, tries the deal many times. The three
/// grades split the game's deals that can be won into about equal parts. A grade depends only on
/// the deal, the seed and the solver's limits, and is the same on every machine.
///
/// Threads may share a grader. Its first grade takes a few seconds more, to sample the game.
class Grader {
 public:
  explicit Grader(const Rules& rules, std::uint64_t seed = 1) : rules_(rules), seed_(seed) {}

  /// Of the game from where it stands. Throws std::invalid_argument if it has other rules.
  Grade grade(const Game& game, Solver& solver) const {
    return grade(game, unseen_cards(rules_.shape(), game.start()), solver);
  }
  /// The same, for a player who at the start knew all the cards but these.
  Grade grade(const Game& game, const WideCardSet& unknown_at_start, Solver& solver) const;
  /// Whether `grade` would give this one of the first three. It asks the solver only if it must.
  bool has_grade(const Game& game, Difficulty wanted, Solver& solver) const;

 private:
  class Tries;

  /// The least that a deal needs to be easy, or medium. That is a share of wins. But where nearly
  /// all tries fail, it is how far they get.
  struct Bar {
    bool counts_wins = true;
    double least = 0;
  };

  /// As if the game can be won.
  Grade tried(const Game& game, const Sight& sight) const;
  void set_bars() const;

  const Rules& rules_;
  std::uint64_t seed_;
  mutable std::once_flag has_bars_;
  mutable std::array<Bar, 2> bars_;
};

}  // namespace cardsmith::patience
