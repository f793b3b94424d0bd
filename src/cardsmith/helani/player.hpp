// The player's side of a live game, against the clock.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "cardsmith/helani/limits.hpp"
#include "cardsmith/helani/position.hpp"

namespace cardsmith::helani {

class AlphaBeta;

/// Plays one game and keeps its work between turns, so a whole game costs about one
/// `Solver::solve`, nearly all on the first pick.
///
/// It first proves some way to finish, which `Limits::should_stop` does not interrupt, and then
/// improves on it until it is exact or told to stop. It never throws SearchStopped.
class Player {
 public:
  explicit Player(const Deal& deal, Rules rules = {}, const Limits& limits = {});
  Player(Player&& other) noexcept;
  Player& operator=(Player&& other) noexcept;
  ~Player();

  /// A best pick after `last`, the path's last card: the start card at first, then Helani's pick,
  /// or with no opponent the player's own. She may have broken her rule. Throws
  /// std::invalid_argument if `last` cannot be that card, or if there is nothing left to pick.
  Card reply(Card last);

  /// As `Solver::nodes`.
  std::uint64_t nodes() const;

 private:
  std::optional<Card> proved_pick(detail::Position at);

  Deal deal_;
  Opponent opponent_;
  detail::Position position_;
  std::unique_ptr<AlphaBeta> alpha_beta_;
  /// What the game after the last pick was proved to keep to.
  std::int64_t promise_;
};

}  // namespace cardsmith::helani
