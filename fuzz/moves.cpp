#include "games/patience/history.hpp"
#include "support/patiences.hpp"
#include "target.hpp"

void cardsmith::fuzz(std::string_view input) {
  using namespace patience;
  static const std::vector<testing::Patience> all = testing::all_patiences();
  for (const testing::Patience& each : all) {
    if (each.choice > 0) continue;  // a rule option never changes how moves are written
    const Game opening(*each.rules, 1);
    Game game = opening;
    try {
      play_history(game, input);
    } catch (const std::invalid_argument&) {
      require(game.position() == opening.position(), "a refused list of moves changes nothing");
    }
    if (game.history().empty()) continue;
    validate(each.rules->shape(), game.position());
    Game again = opening;
    play_history(again, to_string(game.history()));
    require(again.position() == game.position(), "the moves replay");
  }
}
