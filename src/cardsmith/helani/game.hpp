// A game in progress.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <vector>

#include "cardsmith/helani/rules.hpp"

namespace cardsmith::helani {

/// What a path comes to. Less is better for the player: lower cost, then fewer cards.
struct Total {
  int cost = 0;
  int cards = 0;  ///< Both ends included.

  friend bool operator==(Total a, Total b) { return a.cost == b.cost && a.cards == b.cards; }
  friend bool operator!=(Total a, Total b) { return !(a == b); }
  friend bool operator<(Total a, Total b) {
    return a.cost != b.cost ? a.cost < b.cost : a.cards < b.cards;
  }
};

/// How a whole game ends: its total, or nothing for a dead end. Order these with `is_better`.
using Outcome = std::optional<Total>;

/// Whether the player prefers `a`. Any finished path beats a dead end.
inline bool is_better(const Outcome& a, const Outcome& b) { return a && (!b || *a < *b); }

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

  const Deal& deal() const { return deal_; }
  Rules rules() const { return rules_; }
  const Position& position() const { return position_; }
  Side turn() const { return position_.turn; }
  Status status() const { return status_; }
  /// The start card and every pick since.
  const std::vector<Card>& path() const { return path_; }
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
  Deal deal_;
  Rules rules_;
  Position position_;
  Status status_ = Status::playing;
  std::vector<Card> path_;
};

}  // namespace cardsmith::helani
