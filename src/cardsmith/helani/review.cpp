#include "cardsmith/helani/review.hpp"

#include <numeric>

namespace cardsmith::helani {

Review review(const Game& game, Solver& solver) {
  Review result;
  Game replay(game.deal(), game.rules());
  for (std::size_t i = 1; i < game.path().size(); ++i) {
    result.turns.push_back({replay.turn(), game.path()[i], solver.picks(replay)});
    replay.play(game.path()[i]);
  }
  result.first_mistake = first_mistake(game, solver);
  result.ideal = ideal_total(game.deal(), game.rules(), solver);
  if (game.status() == Status::finished) {
    result.score = score(game.deal(), game.total(), result.ideal);
  }
  return result;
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

double score(const Deal& deal, const Outcome& outcome, Total ideal) {
  if (!outcome) return 0;
  if (outcome->cost <= ideal.cost) return 100;
  const int pack = std::accumulate(deal.costs().begin(), deal.costs().end(), 0);
  return 100.0 * (pack - outcome->cost + ideal.cost) / pack;
}

}  // namespace cardsmith::helani
