// All of this rests on one fact: a move can keep the best outcome or make it worse, never better.
#include "cardsmith/patience/review.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cardsmith::patience {
namespace {

constexpr Outcome kWon{Result::won, 0};
/// A loss with no count of cards. Nothing after it is known to be worse.
constexpr Outcome kHopeless{Result::lost};

Game after(Game game, Move move) {
  game.play(move);
  return game;
}

/// What the solutions after each of the moves prove about the position before them.
std::optional<Solution> best_of(const Moves& moves, const std::vector<Solution>& solutions) {
  const auto rank = [](const Solution& solution) {
    return solution.result == Result::unknown ? 0.5 : solution.left.value_or(kCardIndexes);
  };
  const auto best =
      std::min_element(solutions.begin(), solutions.end(),
                       [&](const Solution& a, const Solution& b) { return rank(a) < rank(b); });
  if (best == solutions.end() || best->result == Result::unknown) return std::nullopt;
  const auto is_uncounted = [](const Solution& each) { return each.outcome() == kHopeless; };
  if (best->result == Result::lost && std::any_of(solutions.begin(), solutions.end(), is_uncounted))
    return Solution{.result = Result::lost};
  Solution found = *best;
  if (found.left) found.moves.insert(found.moves.begin(), moves[best - solutions.begin()]);
  return found;
}

}  // namespace

Outlook look_ahead(const Game& game, Solver& solver) {
  Outlook outlook{solver.solve_briefly(game), {}};
  const Moves& line = outlook.best.moves;
  const auto is_settled = [&](Move move) {
    return outlook.best.outcome() == kHopeless || (!line.empty() && line.front() == move);
  };
  std::vector<Game> unsettled;
  const Moves moves = game.legal_moves();
  for (const Move move : moves) {
    if (!is_settled(move)) unsettled.push_back(after(game, move));
  }
  const std::vector<Solution> solutions = solver.solve_each(unsettled);
  auto next = solutions.begin();
  for (const Move move : moves)
    outlook.options.push_back({move, (is_settled(move) ? outlook.best : *next++).outcome()});
  if (outlook.best.result == Result::unknown)
    outlook.best = best_of(moves, solutions).value_or(outlook.best);
  return outlook;
}

Review review(const Game& game, Outcome now, Solver& solver) {
  const std::size_t moves = game.history().size();
  if (now == kWon || moves == 0) return {.best = now, .sound_moves = moves};
  Review found{solver.solve(game.after_first(0)).outcome()};
  if (found.best == kHopeless || (found.best == now && now.result != Result::unknown))
    return {.best = found.best, .sound_moves = moves};

  // Bisect between the last position known to be as good as the start and the first known to be
  // worse. An undecided position only drops out. If the start is one, any win will speak for it.
  const Outcome best = found.best.result == Result::unknown ? kWon : found.best;
  const auto is_undecided = [&](Outcome outcome) {
    return outcome.result == Result::unknown || (outcome == kHopeless && best != kWon);
  };
  std::optional<std::pair<std::size_t, Outcome>> worse;
  if (!is_undecided(now)) worse = {moves, now};
  std::vector<std::size_t> untried(moves - 1);
  std::iota(untried.begin(), untried.end(), 1);
  while (!untried.empty()) {
    const auto middle = untried.begin() + std::ssize(untried) / 2;
    const Outcome outcome = solver.solve(game.after_first(*middle)).outcome();
    if (is_undecided(outcome)) {
      untried.erase(middle);
    } else if (outcome == best) {
      found = {.best = best, .sound_moves = *middle};
      untried.erase(untried.begin(), middle + 1);
    } else {
      worse = {*middle, outcome};
      untried.erase(middle, untried.end());
    }
  }
  const std::size_t turn = found.sound_moves;
  if (found.best != best || !worse || worse->first != turn + 1) return found;
  const Game before = game.after_first(turn);
  found.better_line = solver.solve_briefly(before).moves;
  if (found.better_line.empty()) return found;
  found.first_mistake = {turn,
                         {before.as_listed(game.history()[turn]), worse->second},
                         {found.better_line.front(), best}};
  return found;
}

}  // namespace cardsmith::patience
