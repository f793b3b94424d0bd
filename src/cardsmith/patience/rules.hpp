// What a patience must say about itself. Everything else is written once, against this.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "cardsmith/cards/numbered.hpp"
#include "cardsmith/patience/move.hpp"
#include "cardsmith/patience/position.hpp"

namespace cardsmith::patience {

class Budget;
class Player;

enum class Goal : std::uint8_t {
  best,    ///< The best line, whether it wins or not.
  win,     ///< Any line that wins.
  brief,   ///< The best line, made shorter if the game's lines can differ much in length.
  fewest,  ///< The best line, even in a game for which `best` gives only a win.
};

struct Line {
  Moves moves = {};
  int left = 0;
};

/// Each game's functions, such as `golf::rules`, give rules that last as long as the program and
/// may be shared by threads. Most programs only pass them to a `Game`.
class Rules {
 public:
  explicit Rules(Shape shape) : shape_(std::move(shape)) {}
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;
  virtual ~Rules() = default;

  const Shape& shape() const { return shape_; }

  Position deal(const Pack& pack) const { return dealt(shape_, pack); }
  /// The deal that PySolFC gives this number.
  virtual Position numbered(DealNumber number) const {
    return dealt_from_packs(shape_, numbered_packs(number, shape_.description.packs));
  }

  /// The cards that stand between the player and a win.
  virtual int cards_left(const Position& position) const { return position.on_table().size(); }

  /// Those of `Game::legal_moves`, and perhaps some that are not legal.
  virtual Moves candidates(const Position& position) const = 0;
  /// The rule that the move breaks, or nothing if it is legal.
  virtual std::optional<std::string> objection(const Position& position, Move move) const = 0;
  /// Why a card that the player can see has no move, or none that changes anything.
  virtual std::string why_stuck(const Position& position, Card card) const {
    return objection(position, Move::take(card)).value();
  }
  /// Requires a legal move.
  virtual void play(Position& position, Move move) const = 0;

  /// Whether a card that can go home is sure to be of no more use on the table.
  virtual bool is_spare(const Position& /*position*/, Card /*card*/) const { return false; }

  /// Whether the search finds the line that leaves the fewest cards. If not, it finds any win, and
  /// a lost game gets a line only for `Goal::fewest`.
  virtual bool finds_best_line() const { return true; }
  /// The game's own fast search, for `solve` to call. It gives nothing only if it has proved
  /// that there is no win.
  virtual std::optional<Line> search(const Position& position, Goal goal, Budget& budget) const = 0;
  /// The game's own player, for advice and grades. Rules that have none throw std::logic_error.
  virtual std::unique_ptr<Player> new_player() const;

 private:
  Shape shape_;
};

}  // namespace cardsmith::patience
