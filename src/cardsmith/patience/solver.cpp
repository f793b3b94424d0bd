#include "cardsmith/patience/solver.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "cardsmith/patience/search/budget.hpp"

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

Solution search_for(Goal goal, const Game& game, const Limits& limits) {
  Budget budget(limits);
  try {
    std::optional<Line> line = game.rules().search(game.position(), goal, budget);
    if (!line || (goal == Goal::win && line->left > 0))
      return {.result = Result::lost, .positions = budget.spent()};
    replay(game.rules(), game.position(), *line);
    return {.result = line->left == 0 ? Result::won : Result::lost,
            .left = line->left,
            .moves = std::move(line->moves),
            .positions = budget.spent()};
  } catch (const Budget::Exhausted& exhausted) {
    return {.shortage = exhausted.shortage, .positions = budget.spent()};
  }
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

Solution decide(const Game& game, const Limits& limits) {
  return search_for(Goal::win, game, limits);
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
