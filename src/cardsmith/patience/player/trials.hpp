// Tests plans by playing on from them, with the unknown cards shuffled.
#pragma once

#include <cstdint>
#include <vector>

#include "cardsmith/patience/player/player.hpp"
#include "cardsmith/patience/sight.hpp"

namespace cardsmith::patience {

/// The games that have been played from one sight. Game n has the nth shuffle of the seed, and so
/// the same cards in the same places as game n after any other moves that turn up nothing first.
/// That takes most of the luck out of a comparison.
class Trials {
 public:
  explicit Trials(Sight sight) : sight_(std::move(sight)) {}

  /// Plays until there are so many.
  void extend(int games, Player& player, std::uint64_t seed);

  /// An estimate of the chance with advice, from as many games as take about so long.
  double chance(double seconds, Player& player, std::uint64_t seed);

  // These require that so many have been played.
  bool is_won(int game) const { return won_[game]; }
  int wins(int games) const;
  std::int64_t positions(int games) const { return positions_[games]; }

 private:
  Sight sight_;
  std::vector<bool> won_;
  /// Before each game, and after the last.
  std::vector<std::int64_t> positions_{0};
};

/// A plan, and where it leads.
struct Entrant {
  const Plan* plan;
  Trials* trials;
};

/// The entrant that wins most, with its score as a handicap. It stops testing those that are
/// clearly no better than the leader. The result does not depend on what was played before.
Entrant winner_of(std::vector<Entrant> field, Player& player, std::uint64_t seed);

}  // namespace cardsmith::patience
