// A quick player of one game, who never looks at a card before it is turned up.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/patience/sight.hpp"

namespace cardsmith::patience {

/// How well a player thinks.
struct Care {
  /// How many positions it looks on from for each plan.
  int width = 1;
  /// It goes on up to this many, while some position looks better than every plan so far.
  int patience = width;
  /// It misjudges each plan's score by up to this much.
  int noise = 0;
};

/// A game's settings. bench/train.cpp tunes the weights, and bench/fair.cpp shows if the lift is
/// right.
struct Skill {
  /// What each trait of a position costs.
  std::vector<int> weights;
  /// For the plans that advice chooses among, for the games that test them, and for grades.
  Care planning;
  Care testing;
  Care simple;
  /// How many plans are tested, and how many positions that may take for one move.
  int plans;
  int effort;
  /// How many positions take about a second.
  int pace;
  /// A plan whose score is this much worse must win one more game of the test.
  int trust = 50;
  /// Advice wins more often than its tests say, since they are played with less care. At the start
  /// of a deal its odds are so many times higher. That falls to 1 as the cards turn up.
  double lift = 1;

  /// The chance with advice, from the share of tests that were won.
  double lifted(double share, const Sight& sight) const;
};

/// Moves that end with the sight of a new card, or with a better position.
struct Plan {
  Moves moves;
  /// Lower is better.
  int score;
};

struct Ending {
  /// How many cards were still out of order. 0 is a win.
  int left;
  /// How many positions the player looked at.
  int positions;
};

class Player {
 public:
  explicit Player(Skill usual) : skill(std::move(usual)) {}
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  /// The best first. There are none if it sees no way on.
  virtual std::vector<Plan> plans(const Sight& sight) = 0;
  /// Plays to the end.
  virtual Ending play(const Position& position, bool knows_talon, Care care, Random& random) = 0;
  /// The chance at the end of a plan, if it has a better way to that than to play games.
  virtual std::optional<double> forecast(const Sight& /*end*/) { return std::nullopt; }

  Skill skill;
};

}  // namespace cardsmith::patience
