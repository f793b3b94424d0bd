#include "command/explain_verb.hpp"
#include "games/clock/commands/commands.hpp"
#include "games/clock/diagram.hpp"
#include "games/clock/explanation_text.hpp"
#include "games/clock/json.hpp"

namespace cardsmith::clock {
namespace {

using namespace command;

std::string draw_figure(const Deck& deck, Rules rules, const Trace& story, const Figure& figure) {
  if (!figure.at) return diagram(deck, story, figure.frame);
  Game game(deck, rules);
  const std::size_t moves = figure.at_within(story.moves.size());
  for (std::size_t move = 0; move < moves; ++move) game.turn(story.moves[move].from);
  return diagram(game, figure.frame);
}

int run_explain(const Arguments& arguments) {
  const Rules rules = chosen_rules(arguments);
  visit_decks(deals_to_explain(arguments), [&](const Chosen<Deck>& chosen) {
    const Deck& deck = chosen.deal;
    const Trace story = trace(deck, rules);
    present(arguments, chosen.title, chosen.nth,
            {[&](const Figure& figure) { return draw_figure(deck, rules, story, figure); },
             [&] { return text::json_line(explanation_json(deck, story, rules), chosen.name()); },
             [&](draw::Screen& screen) { show_explanation(screen, deck, story); }});
  });
  return kSuccess;
}

}  // namespace

Command explain_command() {
  return {"explain",
          "Show a deck's piles and moves, and why it is won or lost",
          {kFile, kNumber, kNth, kOrder.excluding(kNumber), kRules, kSvg, kAt, kMark, kNoCaption,
           kJson},
          {"cardsmith clock explain --number 1 --rules relaxed",
           "cardsmith clock explain --svg clock.svg examples/clock.txt"},
          run_explain,
          kDeckNote};
}

}  // namespace cardsmith::clock
