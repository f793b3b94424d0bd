#include "games/helani/history.hpp"

#include "support/deals.hpp"
#include "target.hpp"

void cardsmith::fuzz(std::string_view input) {
  for (const auto opponent :
       {helani::Opponent::greedy, helani::Opponent::perfect, helani::Opponent::none}) {
    const helani::Game opening(testing::sample_deal(), {opponent});
    helani::Game game = opening;
    try {
      helani::play_history(game, input);
    } catch (const std::invalid_argument&) {
      require(game.path() == opening.path(), "a refused history changes nothing");
    }
    helani::Game again = opening;
    helani::play_history(again, testing::names_of(game.path()));
    require(again.path() == game.path() && again.status() == game.status(), "a path replays");
    while (game.undo()) continue;
    require(game.picks() == opening.picks(), "undoing everything restores the opening");
  }
}
