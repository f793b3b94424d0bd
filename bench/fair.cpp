// usage: cardsmith_fair FIRST_NUMBER DEALS GAME[,KEY=VALUE]...
//
// For each game, prints how often the simple player and the advice win the same deals, and whether
// the advice's chances come true.
#include <fmt/format.h>

#include <chrono>
#include <thread>

#include "cardsmith/patience/advice.hpp"
#include "cardsmith/patience/player/player.hpp"
#include "named_game.hpp"
#include "parallel/ordered_map.hpp"

namespace cardsmith::patience {
namespace {

struct Played {
  double simple_wins = 0;
  bool is_won = false;
  double seconds = 0;
  /// Of the advised move, at some of the turns that had secrets.
  std::vector<double> chances = {};
};

Played play(const Rules& rules, int number) {
  constexpr int kSimpleTries = 20;
  // Each turn is as likely to be taken as any other. So many from each game would favour the
  // short games, which are the lost ones.
  constexpr int kTurnsForSample = 100;
  Played played;
  Game game(rules, number);
  Random random(number);
  const std::unique_ptr<Player> player = rules.new_player();
  for (int i = 0; i < kSimpleTries; ++i) {
    const Ending ending =
        player->play(game.start(), Sight(game).knows_talon(), player->skill.simple, random);
    played.simple_wins += ending.left == 0 ? 1.0 / kSimpleTries : 0;
  }

  Solver solver({.positions = 3'000'000});
  Adviser adviser(rules, solver);
  const auto began = std::chrono::steady_clock::now();
  played.is_won = adviser.play_to_end(game) == Result::won;
  played.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();

  for (std::size_t turn = 0; turn < game.history().size(); ++turn) {
    if (random.below(kTurnsForSample) != 0) continue;
    const Sight sight(game.after_first(turn));
    if (sight.has_secrets())
      played.chances.push_back(adviser.judge(sight, game.history()[turn]).chance);
  }
  return played;
}

/// For each fifth of the range of chances: how many were given, their mean, and how many won.
class Promises {
 public:
  void add(const Played& game) {
    for (const double chance : game.chances) {
      Band& band = bands_[std::min<std::size_t>(static_cast<std::size_t>(chance * 5), 4)];
      band = {band.count + 1, band.given + chance, band.won + (game.is_won ? 1 : 0)};
    }
  }

  void print() const {
    for (const auto& [count, given, won] : bands_)
      count == 0
          ? fmt::print(" | -")
          : fmt::print(" | {:.0f} > {:.0f} ({})", 100 * given / count, 100 * won / count, count);
    fmt::print("\n");
  }

 private:
  struct Band {
    int count = 0;
    double given = 0;
    double won = 0;
  };

  std::array<Band, 5> bands_;
};

void measure(const std::string& name, int first, int deals, Promises& in_all_games) {
  const Rules& rules = rules_named(name);
  Played sum;
  int wins = 0;
  Promises promises;
  parallel::OrderedMap<Played> games(static_cast<int>(std::thread::hardware_concurrency()),
                                     [&](const Played& game) {
                                       sum.simple_wins += game.simple_wins;
                                       sum.seconds += game.seconds;
                                       wins += game.is_won ? 1 : 0;
                                       promises.add(game);
                                       in_all_games.add(game);
                                     },
                                     {16});
  for (int i = 0; i < deals; ++i) games.submit([&, i](int) { return play(rules, first + i); });
  games.drain();
  fmt::print("{} | {} | {:.1f} | {:.1f} | {:.2f} s", name, deals, 100 * sum.simple_wins / deals,
             100.0 * wins / deals, sum.seconds / deals);
  promises.print();
  static_cast<void>(std::fflush(stdout));
}

}  // namespace
}  // namespace cardsmith::patience

int main(int argc, char** argv) try {
  if (argc < 4) throw std::invalid_argument("expected at least three arguments");
  fmt::print("game | deals | simple % | advice % | time | chance given > won (of so many)\n");
  cardsmith::patience::Promises all;
  for (int i = 3; i < argc; ++i)
    cardsmith::patience::measure(argv[i], std::stoi(argv[1]), std::stoi(argv[2]), all);
  fmt::print("all");
  all.print();
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\nusage: cardsmith_fair FIRST_NUMBER DEALS GAME[,KEY=VALUE]...\n",
             error.what());
  return 2;
}
