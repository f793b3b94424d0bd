// A game in progress.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <vector>

#include "cardsmith/helani/position.hpp"

namespace cardsmith::helani {

/// What a path comes to. Order these with `is_better`.
struct Total {
  int cost = 0;
  int cards = 0;  ///< Both ends included.

  friend bool operator==(Total a, Total b) { return a.cost == b.cost && a.cards == b.cards; }
  friend bool operator!=(Total a, Total b) { return !(a == b); }
};

/// How a whole game ends: its total, or nothing for a dead end.
using Outcome = std::optional<Total>;

/// Whether the player prefers `a`: a finished path to a dead end, then lower cost, then fewer
/// cards.
inline bool is_better(const Outcome& a, const Outcome& b) {
  if (!a || !b) return a.has_value();
  return a->cost != b->cost ? a->cost < b->cost : a->cards < b->cards;
}

enum class Status : std::uint8_t {
  playing,
  finished,  ///< The end card is on the path.
  dead_end,  ///< The end card can no longer be reached.
};

/// Says why a pick is not allowed, in words fit to show a player.
class IllegalPick : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// A deal and the cards laid so far, which are always a legal game. No call searches: each takes
/// time at most linear in the size of the pack.
class Game {
 public:
  explicit Game(const Deal& deal, Rules rules = {});

  const Deal& deal() const& { return deal_; }
  Deal deal() const&& { return deal_; }
  Rules rules() const { return rules_; }
  Side turn() const { return position_.turn; }
  Status status() const { return status_; }
  /// The start card and every pick since.
  const std::vector<Card>& path() const& { return path_; }
  std::vector<Card> path() const&& { return path_; }
  /// The cards not on the path.
  CardSet unused() const { return position_.unused; }
  /// Who lays the card at this place in a path of this game. The start card is the player's.
  Side side_at(std::size_t place) const;
  /// The path so far, finished or not.
  Total total() const;

  /// What the side to move may lay: on Helani's turn only what her rule allows, and nothing once
  /// the game is over.
  CardSet picks() const;

  /// Lays a card for the side to move. Throws IllegalPick, and changes nothing, unless the card is
  /// among `picks()`.
  void play(Card pick);

  /// Takes back the last pick, whoever made it. Returns false if there is none.
  bool undo();

 private:
  friend class Solver;

  Deal deal_;
  Rules rules_;
  detail::Position position_;
  Status status_ = Status::playing;
  std::vector<Card> path_;
};

}  // namespace cardsmith::helani
