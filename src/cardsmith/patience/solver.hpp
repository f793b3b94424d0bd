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
  /// Asked every few milliseconds, on the searching thread.
  std::function<bool()> should_stop = {};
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
  Shortage shortage = Shortage::none;
  /// How many positions the search looked at.
  std::uint64_t positions = 0;

  Outcome outcome() const { return {result, left}; }
};

/// The best line from where the game stands: the fewest cards left and then, in Golf and TriPeaks,
/// the fewest draws. In FreeCell and Klondike it is any win, and a lost game gets no line. Safe to
/// call from several threads at once.
Solution solve(const Game& game, const Limits& limits = {});

/// The same, but in FreeCell and Klondike it goes on to look for a shorter win, which need not be
/// the shortest. That takes a fixed number of positions, on top of `Limits::positions`.
Solution solve_briefly(const Game& game, const Limits& limits = {});

/// Only whether the game can be won, which is quicker. A lost game gets no line.
Solution decide(const Game& game, const Limits& limits = {});

/// Those three searches, each under the same limits. A program that shares out its memory or its
/// threads derives from this.
class Solver {
 public:
  explicit Solver(Limits limits = {}) : limits_(std::move(limits)) {}
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  Solution solve(const Game& game) { return search(patience::solve, game); }
  Solution solve_briefly(const Game& game) { return search(patience::solve_briefly, game); }
  Solution decide(const Game& game) { return search(patience::decide, game); }
  /// As `decide`, but it gives up after a few hundredths of a second.
  Solution glance(const Game& game);
  virtual std::vector<Solution> solve_each(const std::vector<Game>& games);

 protected:
  using Method = Solution (*)(const Game&, const Limits&);

  virtual Solution search(Method method, const Game& game) { return method(game, limits_); }

 private:
  Limits limits_;
};

}  // namespace cardsmith::patience
