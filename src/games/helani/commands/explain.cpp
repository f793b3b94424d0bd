#include "command/explain_verb.hpp"
#include "games/helani/commands/commands.hpp"
#include "games/helani/diagram.hpp"
#include "games/helani/explanation_text.hpp"
#include "games/helani/history.hpp"
#include "games/helani/json.hpp"

namespace cardsmith::helani {
namespace {

using namespace command;

constexpr Option kAfter = after_option("CARDS", "Start after these picks, including Helani's");

Game drawn(Game game, const Figure& figure) {
  if (!figure.at) return game;
  const std::size_t picks = figure.at_within(game.path().size() - 1);
  while (game.path().size() > picks + 1) game.undo();
  return game;
}

int run_explain(const Arguments& arguments) {
  const Rules rules = chosen_rules(arguments);
  Solver solver;
  visit_deals(deals_to_explain(arguments), [&](const Chosen<Deal>& chosen) {
    Game game(chosen.deal, rules);
    play_after(arguments, kAfter, chosen.nth,
               [&](std::string_view picks) { play_history(game, picks); });
    const Explanation story = explain(game, solver);
    present(arguments, chosen.title, chosen.nth,
            {[&](const Figure& figure) { return diagram(drawn(story.game, figure), figure.frame); },
             [&] { return explanation_json(story, chosen.nth, chosen.name()); },
             [&](draw::Screen& screen) { show_explanation(screen, story); }});
  });
  return kSuccess;
}

}  // namespace

Command explain_command() {
  return {"explain",
          "Show the best path on the grid, and where every pick leads",
          {kFile, kNumber, kHighestCost.needing(kNumber), kAllowTies.needing(kNumber), kNth,
           kOpponent, kTies, kCountStart, kAfter, kSvg, kAt, kMark, kNoCaption, kJson},
          {"cardsmith helani explain --number 1 --svg helani.svg",
           "cardsmith helani explain --after \"S10 H10\" examples/helani.txt"},
          run_explain,
          kDealNote};
}

}  // namespace cardsmith::helani
