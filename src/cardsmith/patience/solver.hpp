// Finds the best play of any patience, with all its cards known.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "cardsmith/patience/game.hpp"

namespace cardsmith::patience {

/// The first two are reached at the same point on every run.
struct Limits {
  std::uint64_t positions = 2'000'000'000;
  /// For the search's tables, which start small and grow.
  std::uint64_t bytes = std::uint64_t{2} << 30;
  /// Asked on the searching thread: at the start, and then after every so many positions, which
  /// take a few milliseconds.
  std::function<bool()> should_stop = {};
  static constexpr std::uint64_t kBetweenChecks = 1 << 16;
};

enum class Result : std::uint8_t { won, lost, unknown };

/// "won", "lost" or "unknown".
std::string_view to_string(Result result);

/// Which of the limits ended a search.
enum class Shortage : std::uint8_t { none, positions, bytes, stopped };

/// How a game ends with best play.
struct Outcome {
  Result result = Result::unknown;
  /// The cards left, or nothing if they were not counted.
  std::optional<int> left = {};

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// Won and lost are proofs, and the moves have been replayed by the plain rules.
struct Solution {
  Result result = Result::unknown;
  /// How many cards the moves leave, or nothing if the search gives no line.
  std::optional<int> left = {};
  Moves moves = {};
  /// If the result is not `unknown`, the limit came after its proof: a loss has no line, or a win
  /// may not be the shortest.
  Shortage shortage = Shortage::none;
  /// How many positions the search looked at.
  std::uint64_t positions = 0;

  Outcome outcome() const { return {result, left}; }
};

/// The best line from where the game stands: the fewest cards left and then, in Golf and TriPeaks,
/// the fewest draws. In FreeCell and Klondike it is any win, and a lost game gets no line. Safe to
/// call from several threads at once.
Solution solve(const Game& game, const Limits& limits = {});

/// The same, but the line has no move that could be left out. In Pyramid a win is the shortest. In
/// a game that builds it is short, and that takes a fixed number of positions on top of
/// `Limits::positions`.
Solution solve_briefly(const Game& game, const Limits& limits = {});

/// The line that leaves the fewest cards, in any game. In one that builds, this can take far longer
/// than `solve`.
Solution fewest_left(const Game& game, const Limits& limits = {});

/// Only whether the game can be won, which is quicker. A lost game gets no line.
Solution decide(const Game& game, const Limits& limits = {});

/// Those searches, each under the same limits. A program that shares out its memory or its
/// threads derives from this.
class Solver {
 public:
  explicit Solver(Limits limits = {}) : limits_(std::move(limits)) {}
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  /// From now on, a lost game that would get no line gets that of `fewest_left`.
  void count_losses() { counts_losses_ = true; }

  Solution solve(const Game& game) { return counted(search(patience::solve, game), game); }
  Solution solve_briefly(const Game& game) {
    return counted(search(patience::solve_briefly, game), game);
  }
  Solution fewest_left(const Game& game) { return search(patience::fewest_left, game); }
  Solution decide(const Game& game) { return search(patience::decide, game); }
  /// As `decide`, but it gives up after a few hundredths of a second.
  Solution glance(const Game& game);
  virtual std::vector<Solution> solve_each(const std::vector<Game>& games);

 protected:
  using Method = Solution (*)(const Game&, const Limits&);

  virtual Solution search(Method method, const Game& game) { return method(game, limits_); }

 private:
  Solution counted(Solution solution, const Game& game);

  Limits limits_;
  bool counts_losses_ = false;
};

}  // namespace cardsmith::patience
