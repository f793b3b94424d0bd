// usage: cardsmith_train GAMES SEED GAME[,KEY=VALUE]...
//
// Tunes the weights of a player over so many games, from their present values, and prints them. The
// games that are named must share their weights. A seed gives the same result on every machine.
//
// The method is SPSA, as in tune.cpp. Each deal is played with a random nudge and with its
// opposite.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <memory>
#include <span>

#include "cardsmith/patience/player/player.hpp"
#include "named_game.hpp"

namespace cardsmith::patience {
namespace {

class Trainer {
 public:
  Trainer(std::span<char*> names, std::uint64_t seed) : random_(seed) {
    for (const char* const name : names) {
      const Rules& rules = rules_named(name);
      pupils_.push_back({&rules, rules.new_player()});
      if (pupils_.back().player->skill.weights != pupils_[0].player->skill.weights)
        throw std::invalid_argument("these games do not share their weights");
    }
    const std::vector<int>& weights = pupils_[0].player->skill.weights;
    point_.assign(weights.begin(), weights.end());
    for (std::size_t i = 0; i < point_.size(); ++i) nudges_.push_back(nudge_for(i));
  }

  std::vector<int> trained(int games) {
    Point nudge(point_.size());
    for (int played = 0; played < games; played += 2) {
      const Lesson lesson = new_lesson();
      for (std::size_t i = 0; i < nudge.size(); ++i)
        nudge[i] = random_.below(2) == 0 ? nudges_[i] : -nudges_[i];
      const auto worth = [&](double distance) {
        const int left = play(lesson, nudge, distance).left;
        return (left == 0 ? 1 : 0) -
               kCardMatters * left / lesson.pupil.rules->shape().description.packs;
      };
      const double step = kFirstRate * (games - played) / games * (worth(1) - worth(-1));
      for (std::size_t i = 0; i < nudge.size(); ++i) point_[i] += step * nudge[i];
    }
    return weights_at(nudge, 0);
  }

 private:
  using Point = std::vector<double>;

  struct Pupil {
    const Rules* rules;
    std::unique_ptr<Player> player;
  };

  struct Lesson {
    const Pupil& pupil;
    Position deal;
  };

  /// The share of a nudge that is kept. It falls to nothing by the end.
  static constexpr double kFirstRate = 0.01;
  /// Beside a win. Without it, a game that is seldom won would teach little.
  static constexpr double kCardMatters = 0.01;

  /// Its number is far above those that the manual's figures come from.
  Lesson new_lesson() {
    const Pupil& pupil = pupils_[random_.below(static_cast<int>(pupils_.size()))];
    return {pupil, pupil.rules->numbered(DealNumber(10'000'000 + random_.below(1'000'000'000)))};
  }

  std::vector<int> weights_at(const Point& direction, double distance) const {
    std::vector<int> weights(point_.size());
    for (std::size_t i = 0; i < point_.size(); ++i)
      weights[i] = static_cast<int>(std::lround(point_[i] + distance * direction[i]));
    return weights;
  }

  Ending play(const Lesson& lesson, const Point& direction, double distance) {
    Player& player = *lesson.pupil.player;
    player.skill.weights = weights_at(direction, distance);
    return player.play(lesson.deal, lesson.deal.talon.empty(), player.skill.testing, random_);
  }

  /// The least that changes a quarter of the games. A weight that changes none would only drift.
  double nudge_for(std::size_t weight) {
    constexpr int kGames = 40;
    constexpr int kLargest = 64;
    Point direction(point_.size());
    direction[weight] = 1;
    for (int size = 2;; size *= 2) {
      int changed = 0;
      for (int i = 0; i < kGames; ++i) {
        const Lesson lesson = new_lesson();
        changed +=
            play(lesson, direction, 0).positions != play(lesson, direction, size).positions ? 1 : 0;
      }
      if (4 * changed >= kGames || size == kLargest) return changed > 0 ? size : 0;
    }
  }

  Random random_;
  std::vector<Pupil> pupils_;
  Point point_;
  Point nudges_;
};

}  // namespace
}  // namespace cardsmith::patience

int main(int argc, char** argv) try {
  if (argc < 4) throw std::invalid_argument("expected at least three arguments");
  cardsmith::patience::Trainer trainer({argv + 3, argv + argc}, std::stoull(argv[2]));
  fmt::print("{{{}}}\n", fmt::join(trainer.trained(std::stoi(argv[1])), ", "));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\nusage: cardsmith_train GAMES SEED GAME[,KEY=VALUE]...\n", error.what());
  return 2;
}
