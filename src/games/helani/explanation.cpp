#include "games/helani/explanation.hpp"

namespace cardsmith::helani {
namespace {

std::vector<TieAnswer> answers_by_ties(const Game& game, Solver& solver) {
  if (game.rules().opponent != Opponent::greedy) return {};
  // The game's own rule goes first, while the solver still holds its work.
  const Solution own = solver.solve(game);
  std::vector<TieAnswer> answers;
  bool differ = false;
  for (const Ties ties : {Ties::worst, Ties::first, Ties::last}) {
    if (const std::optional<Game> replay = with_ties(game, ties)) {
      answers.push_back({ties, ties == game.rules().ties ? own : solver.solve(*replay)});
      differ = differ || answers.back().solution.path != own.path;
    }
  }
  return differ ? answers : std::vector<TieAnswer>();
}

}  // namespace

std::optional<Game> with_ties(const Game& game, Ties ties) {
  Rules rules = game.rules();
  rules.ties = ties;
  Game replay(game.deal(), rules);
  for (std::size_t i = 1; i < game.path().size(); ++i) {
    if (!replay.picks().contains(game.path()[i])) return std::nullopt;
    replay.play(game.path()[i]);
  }
  return replay;
}

Explanation explain(const Game& game, Solver& solver) {
  Explanation story{game, game.path().size() - 1, first_mistake(game, solver)};
  while (story.game.status() == Status::playing) story.game.play(solver.best_pick(story.game));
  story.turns = review_turns(story.game, solver, story.given);
  story.by_ties = answers_by_ties(game, solver);
  return story;
}

}  // namespace cardsmith::helani
