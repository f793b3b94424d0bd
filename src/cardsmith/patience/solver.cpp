#include "cardsmith/patience/solver.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "cardsmith/patience/search/budget.hpp"
#include "cardsmith/patience/tidy.hpp"

namespace cardsmith::patience {
namespace {

/// The searches are clever and the rules are plain, so the rules have the last word.
void replay(const Rules& rules, Position position, const Line& line) {
  for (const Move move : line.moves) {
    if (const auto rule = rules.objection(position, move))
      throw std::logic_error("the search made an illegal move: " + *rule);
    rules.play(position, move);
  }
  if (rules.cards_left(position) != line.left)
    throw std::logic_error("the search miscounted the cards left");
}

Solution solution_of(std::optional<Line> line, Goal goal, const Game& game) {
  if (!line || (goal == Goal::win && line->left > 0)) return {.result = Result::lost};
  replay(game.rules(), game.position(), *line);
  if (goal == Goal::brief || goal == Goal::fewest) {
    line->moves = tidied(game.rules(), game.position(), std::move(line->moves));
    replay(game.rules(), game.position(), *line);
  }
  return {.result = line->left == 0 ? Result::won : Result::lost,
          .left = line->left,
          .moves = std::move(line->moves)};
}

Solution search_for(Goal goal, const Game& game, const Limits& limits) {
  Budget budget(limits);
  Solution solution;
  try {
    solution = solution_of(game.rules().search(game.position(), goal, budget), goal, game);
  } catch (const Budget::Exhausted& exhausted) {
    if (budget.settled()) solution = solution_of(*budget.settled(), goal, game);
    solution.shortage = exhausted.shortage;
  }
  solution.positions = budget.spent();
  return solution;
}

}  // namespace

std::string_view to_string(Result result) {
  if (result == Result::unknown) return "unknown";
  return result == Result::won ? "won" : "lost";
}

Solution solve(const Game& game, const Limits& limits) {
  return search_for(Goal::best, game, limits);
}

Solution solve_briefly(const Game& game, const Limits& limits) {
  return search_for(Goal::brief, game, limits);
}

Solution fewest_left(const Game& game, const Limits& limits) {
  return search_for(Goal::fewest, game, limits);
}

Solution decide(const Game& game, const Limits& limits) {
  return search_for(Goal::win, game, limits);
}

Solution Solver::counted(Solution solution, const Game& game) {
  if (!counts_losses_ || solution.result != Result::lost || game.rules().finds_best_line())
    return solution;
  Solution best = fewest_left(game);
  best.result = Result::lost;
  best.positions += solution.positions;
  return best;
}

Solution Solver::glance(const Game& game) {
  const Method briefly = [](const Game& to_decide, const Limits& usual) {
    Limits limits = usual;
    // Golf's search counts its tables in blocks, and always ends soon.
    if (!to_decide.rules().finds_best_line())
      limits.positions = std::min<std::uint64_t>(limits.positions, 100'000);
    return patience::decide(to_decide, limits);
  };
  return search(briefly, game);
}

std::vector<Solution> Solver::solve_each(const std::vector<Game>& games) {
  std::vector<Solution> solutions;
  solutions.reserve(games.size());
  for (const Game& game : games) solutions.push_back(solve(game));
  return solutions;
}

}  // namespace cardsmith::patience
