#include "cardsmith/patience/grade.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <vector>

#include "cardsmith/patience/player/player.hpp"

namespace cardsmith::patience {

namespace {

/// A smaller share of wins tells too little.
constexpr double kTellingShare = 0.02;

}  // namespace

/// The simple player's games on one deal.
class Grader::Tries {
 public:
  Tries(const Game& game, const Sight& sight, std::uint64_t seed)
      : position_(game.position()), knows_talon_(sight.knows_talon()), random_(seed) {}

  /// Stops early once they have taken about so long, but adds at least a few.
  void add(int tries, double seconds, Player& player) {
    constexpr int kFewest = 24;
    for (int i = 0; i < tries && (i < kFewest || this->seconds(player) < seconds); ++i) {
      const Ending ending = player.play(position_, knows_talon_, player.skill.simple, random_);
      positions_ += ending.positions;
      wins_.add(ending.left == 0 ? 1 : 0);
      progress_.add(-ending.left);
    }
  }

  int count() const { return wins_.count; }
  double seconds(const Player& player) const { return positions_ / player.skill.pace; }
  double chance() const { return wins_.mean(); }
  /// Higher is easier. It is the chance or, where that does not count, minus the cards left.
  double ease(bool counts_wins) const {
    return counts_wins || chance() >= kTellingShare ? chance() : progress_.mean();
  }

  /// Whether more tries are unlikely to bring it to the other side.
  bool is_clear_of(Bar bar) const {
    constexpr double kErrors = 3;
    const auto is_clear = [&](const Sums& sums, double least, double variance) {
      return std::abs(sums.mean() - least) >= kErrors * std::sqrt(variance / count());
    };
    const double share = bar.counts_wins ? bar.least : kTellingShare;
    const bool chance_is_clear = is_clear(wins_, share, share * (1 - share));
    if (bar.counts_wins || (chance_is_clear && chance() > share)) return chance_is_clear;
    return is_clear(progress_, bar.least, progress_.variance()) &&
           (chance_is_clear || progress_.mean() > bar.least);
  }

 private:
  struct Sums {
    void add(int value) {
      ++count;
      sum += value;
      squares += value * value;
    }
    double mean() const { return sum / count; }
    double variance() const { return std::max(squares / count - mean() * mean(), 0.0); }

    int count = 0;
    double sum = 0;
    double squares = 0;
  };

  Position position_;
  bool knows_talon_;
  Random random_;
  double positions_ = 0;
  Sums wins_;
  Sums progress_;
};

std::string_view to_string(Difficulty difficulty) {
  constexpr std::array kNames{"easy", "medium", "hard", "lost", "unknown"};
  return kNames.at(static_cast<std::size_t>(difficulty));
}

// The sample has its own deals, seed and limits, so that no choice of the user's moves the bars.
void Grader::set_bars() const {
  constexpr int kFirstNumber = 900'000'000;
  constexpr int kMostDeals = 5'000;
  constexpr std::size_t kWanted = 300;
  constexpr std::size_t kEnough = 60;
  constexpr double kSeconds = 2;
  constexpr double kPositionsInSecond = 3e6;
  const std::unique_ptr<Player> player = rules_.new_player();
  Solver solver;
  std::vector<Tries> sample;
  double seconds = 0;
  for (int i = 0; i < kMostDeals && sample.size() < kWanted; ++i) {
    if (seconds > (sample.size() < kEnough ? 5 * kSeconds : kSeconds)) break;
    const Game game(rules_, DealNumber(kFirstNumber + i));
    const Solution solution = solver.glance(game);
    if (!rules_.finds_best_line())
      seconds += static_cast<double>(solution.positions) / kPositionsInSecond;
    if (solution.result != Result::won) continue;
    Tries& tries = sample.emplace_back(game, Sight(game), i);
    tries.add(200, kSeconds / kWanted, *player);
    seconds += tries.seconds(*player);
  }
  for (std::size_t parts = 3; parts > 1 && !sample.empty(); --parts) {
    Bar& bar = bars_[3 - parts];
    const auto set_by = [&](bool counts_wins) {
      std::stable_sort(sample.begin(), sample.end(), [&](const Tries& a, const Tries& b) {
        return a.ease(counts_wins) < b.ease(counts_wins);
      });
      bar = {counts_wins, sample[sample.size() * (parts - 1) / parts].ease(counts_wins)};
    };
    set_by(true);
    if (bar.least < kTellingShare) set_by(false);
    std::erase_if(sample,
                  [&](const Tries& tries) { return tries.ease(bar.counts_wins) >= bar.least; });
  }
}

Grade Grader::tried(const Game& game, const Sight& sight) const {
  constexpr int kFirstTries = 200;
  constexpr int kMostTries = 6'400;
  constexpr double kMostSeconds = 0.3;
  if (&game.rules() != &rules_) throw std::invalid_argument("the game has other rules");
  std::call_once(has_bars_, [this] { set_bars(); });
  const std::unique_ptr<Player> player = rules_.new_player();
  Tries tries(game, sight, seed_);
  tries.add(kFirstTries, kMostSeconds, *player);
  const auto passes = [&](Bar bar) { return tries.ease(bar.counts_wins) >= bar.least; };
  const auto is_settled = [&] {
    return tries.is_clear_of(bars_[0]) && (passes(bars_[0]) || tries.is_clear_of(bars_[1]));
  };
  while (!is_settled() && tries.count() < kMostTries && tries.seconds(*player) < kMostSeconds)
    tries.add(tries.count(), kMostSeconds, *player);
  const auto first_passed = std::find_if(bars_.begin(), bars_.end(), passes) - bars_.begin();
  return {static_cast<Difficulty>(first_passed), tries.chance(), tries.chance() < kTellingShare};
}

Grade Grader::grade(const Game& game, const WideCardSet& unknown_at_start, Solver& solver) const {
  const Result result = solver.decide(game).result;
  if (result == Result::lost) return {Difficulty::lost, 0};
  const Grade found = tried(game, Sight(game, unknown_at_start));
  return result == Result::won ? found : Grade{Difficulty::unknown, found.chance};
}

bool Grader::has_grade(const Game& game, Difficulty wanted, Solver& solver) const {
  return solver.glance(game).result != Result::lost &&
         tried(game, Sight(game)).difficulty == wanted && solver.decide(game).result == Result::won;
}

}  // namespace cardsmith::patience
