#include "cardsmith/text/explanation.hpp"

#include <array>

namespace cardsmith::text {
namespace {

using helani::Game;
using helani::Ties;

/// The same picks under another tie rule, unless Helani would then have played otherwise.
std::optional<Game> replayed(const Game& game, Ties ties) {
  helani::Rules rules = game.rules();
  rules.ties = ties;
  Game replay(game.deal(), rules);
  for (std::size_t i = 1; i < game.path().size(); ++i) {
    if (!replay.picks().contains(game.path()[i])) return std::nullopt;
    replay.play(game.path()[i]);
  }
  return replay;
}

std::vector<TieAnswer> answers_by_ties(const Game& game, helani::Solver& solver) {
  if (game.rules().opponent != helani::Opponent::greedy) return {};
  // The game's own rule goes first, while the solver still holds its work.
  const helani::Solution own = solver.solve(game);
  std::vector<TieAnswer> answers;
  bool differ = false;
  for (const Ties ties : {Ties::worst, Ties::first, Ties::last}) {
    if (const std::optional<Game> replay = replayed(game, ties)) {
      answers.push_back({ties, ties == game.rules().ties ? own : solver.solve(*replay)});
      differ = differ || answers.back().solution.path != own.path;
    }
  }
  return differ ? answers : std::vector<TieAnswer>();
}

}  // namespace

Explanation explain(const Game& game, helani::Solver& solver) {
  Explanation story{game, game.path().size() - 1, helani::first_mistake(game, solver)};
  while (story.game.status() == helani::Status::playing) {
    const Card best = solver.best_pick(story.game);
    story.turns.push_back({story.game.turn(), best, solver.picks(story.game)});
    story.game.play(best);
  }
  story.by_ties = answers_by_ties(game, solver);
  return story;
}

const char* name(Ties ties) {
  return std::array{"worst", "first", "last"}[static_cast<std::size_t>(ties)];
}

}  // namespace cardsmith::text
