#include "cardsmith/tableau/rules.hpp"
#include "games/patience/history.hpp"
#include "games/patience/line.hpp"
#include "support/patiences.hpp"
#include "target.hpp"

void cardsmith::fuzz(std::string_view input) {
  using namespace patience;
  static const tableau::Rules two_packs(
      {.name = "Two packs", .columns = {4, 4, 4, 4, 0, 0}, .packs = 2, .suits = 1, .cells = 2});
  static const std::vector<testing::Patience> all = [] {
    std::vector<testing::Patience> listed = testing::all_patiences();
    listed.push_back({"", 0, "", &two_packs});
    return listed;
  }();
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
    play_history(again, line_in_words(opening, game.history()));
    require(again.position() == game.position(), "the moves replay");
  }
}
