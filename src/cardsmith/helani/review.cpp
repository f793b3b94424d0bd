#include "cardsmith/helani/review.hpp"

#include <algorithm>
#include <numeric>

namespace cardsmith::helani {

Review review(const Game& game, Solver& solver) {
  Review result{solver.solve(Game(game.deal(), game.rules())), first_mistake(game, solver),
                ideal_total(game.deal(), game.rules(), solver)};
  result.score = score(game, result.ideal);
  return result;
}

std::vector<Turn> review_turns(const Game& game, Solver& solver, std::size_t skipped) {
  std::vector<Turn> turns;
  Game replay(game.deal(), game.rules());
  for (std::size_t i = 1; i < game.path().size(); ++i) {
    if (i > skipped) turns.push_back({replay.turn(), game.path()[i], solver.picks(replay)});
    replay.play(game.path()[i]);
  }
  return turns;
}

bool is_best(const Pick& pick, const std::vector<Pick>& picks) {
  return pick.outcome && std::none_of(picks.begin(), picks.end(), [&](const Pick& other) {
           return is_better(other.outcome, pick.outcome);
         });
}

std::optional<Mistake> first_mistake(const Game& game, Solver& solver) {
  Game replay(game.deal(), game.rules());
  Outcome before = solver.outcome(replay);
  for (std::size_t turn = 0; turn + 1 < game.path().size(); ++turn) {
    const Card taken = game.path()[turn + 1];
    replay.play(taken);
    const Outcome after = solver.outcome(replay);
    // The outcome already allows for Helani's best, so only the player can make it worse.
    if (is_better(before, after)) {
      replay.undo();
      return Mistake{turn, {taken, after}, {solver.best_pick(replay), before}};
    }
    before = after;
  }
  return std::nullopt;
}

Total ideal_total(const Deal& deal, Rules rules, Solver& solver) {
  rules.ties = Ties::worst;
  return solver.outcome(Game(deal, rules)).value();
}

double score(const Game& game, Total ideal) {
  if (game.status() != Status::finished) return 0;
  const int excess = game.total().cost - ideal.cost;
  if (excess <= 0) return 100;
  const Deal::Costs& costs = game.deal().costs();
  const int pack = std::accumulate(costs.begin(), costs.end(), 0);
  return 100.0 * (pack - excess) / pack;
}

}  // namespace cardsmith::helani
