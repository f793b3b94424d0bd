#include "cardsmith/patience/player/trials.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "cardsmith/patience/player/stand_ins.hpp"

namespace cardsmith::patience {
namespace {

/// Quicker than `Random::below`, and as good for so few cards.
struct QuickDraws {
  Random& random;

  int below(int bound) { return static_cast<int>((random.next() >> 32) * bound >> 32); }
};

/// Whether the rival may yet prove better than the leader, by enough to matter. Only the games that
/// one of them wins tell them apart.
bool is_still_a_threat(const Entrant& rival, const Entrant& leader, int games, int trust) {
  constexpr double kDoubt = 1.5;
  constexpr double kSmallGain = 0.0015;
  int lead = 0;
  int different = 0;
  for (int game = 0; game < games; ++game) {
    if (leader.trials->is_won(game) == rival.trials->is_won(game)) continue;
    ++different;
    lead += leader.trials->is_won(game) ? 1 : -1;
  }
  const double handicap = static_cast<double>(rival.plan->score - leader.plan->score) / trust;
  return kDoubt * std::sqrt(different + 2) - lead - handicap > kSmallGain * games;
}

}  // namespace

void Trials::extend(int games, Player& player, std::uint64_t seed) {
  if (std::ssize(won_) >= games) return;
  Position position = sight_.position();
  StandIns places(position, sight_.unknown());
  const Pile sorted = by_face(sight_.unknown());
  std::array<std::uint8_t, kCardIndexes> order{};
  for (std::size_t i = 0; i < sorted.size(); ++i) order[sorted[i].index()] = i;
  const bool knows_talon = sight_.knows_talon();
  // With nothing to shuffle, only mistakes make one game differ from the next.
  Care care = player.skill.testing;
  if (sight_.unknown().empty()) care.noise = player.skill.simple.noise;
  for (Pile shuffled; std::ssize(won_) < games;) {
    Random random = Random::nth(~seed, won_.size());
    QuickDraws draws{random};
    shuffle_with(shuffled = sorted, draws);
    places.put([&](std::size_t i) { return shuffled[order[places.cards()[i].index()]]; });
    const Ending ending = player.play(position, knows_talon, care, random);
    won_.push_back(ending.left == 0);
    positions_.push_back(positions_.back() + ending.positions);
  }
}

double Trials::chance(double seconds, Player& player, std::uint64_t seed) {
  if (const std::optional<double> known = player.forecast(sight_)) return *known;
  constexpr int kFewest = 8;
  constexpr int kMost = 20'000;
  int games = kFewest;
  for (extend(games, player, seed);
       games < kMost && static_cast<double>(positions(games)) < seconds * player.skill.pace;)
    extend(games += games / kFewest, player, seed);
  // A few games that all end alike do not make that end certain.
  return player.skill.lifted((wins(games) + 0.5) / (games + 1), sight_);
}

int Trials::wins(int games) const {
  return static_cast<int>(std::count(won_.begin(), won_.begin() + games, true));
}

Entrant winner_of(std::vector<Entrant> field, Player& player, std::uint64_t seed) {
  constexpr int kFirstGames = 16;
  const int trust = player.skill.trust;
  std::int64_t effort = player.skill.effort;
  const auto is_decided = [&] {
    return std::all_of(field.begin(), field.end(), [&](const Entrant& each) {
      return each.plan->moves[0] == field[0].plan->moves[0];
    });
  };
  for (int played = 0, games = kFirstGames; effort > 0 && !is_decided(); games += games / 2) {
    Trials& first = *field[0].trials;
    const int sample = std::max(played, 1);
    first.extend(sample, player, seed);
    effort -= first.positions(sample) * (games - played) * std::ssize(field) / sample;
    if (effort < 0) break;
    for (const Entrant& each : field) each.trials->extend(games, player, seed);
    played = games;
    const auto merit = [&](const Entrant& each) {
      return std::int64_t{each.trials->wins(games)} * trust - each.plan->score;
    };
    std::stable_sort(field.begin(), field.end(),
                     [&](const Entrant& a, const Entrant& b) { return merit(a) > merit(b); });
    const auto is_beaten = [&](const Entrant& rival) {
      return !is_still_a_threat(rival, field[0], games, trust);
    };
    field.erase(std::remove_if(field.begin() + 1, field.end(), is_beaten), field.end());
  }
  return field[0];
}

}  // namespace cardsmith::patience
