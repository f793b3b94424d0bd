#include "cardsmith/clock/numbered.hpp"
#include "command/explain_verb.hpp"
#include "games/clock/commands/commands.hpp"
#include "games/clock/diagram.hpp"
#include "games/clock/explanation_text.hpp"
#include "games/clock/json.hpp"
#include "games/clock/reader.hpp"

namespace cardsmith::clock {
namespace {

using namespace command;

void visit_decks(const Choice& choice, const std::function<void(const Chosen<Deck>&)>& visit) {
  if (choice.arguments.has(kNumber))
    return visit(chosen_by_number(choice.arguments, {},
                                  [](DealNumber number) { return Deck(numbered_pack(number)); }));
  visit_file<Reader>(choice, visit);
}

int run_explain(const Arguments& arguments) {
  const Rules rules = chosen_rules(arguments);
  visit_decks(deals_to_explain(arguments), [&](const Chosen<Deck>& chosen) {
    const Deck& deck = chosen.deal;
    const Trace story = trace(deck, rules);
    present(arguments, chosen.title, chosen.nth,
            {[&] { return diagram(deck, story, chosen.title); },
             [&] { return text::json_line(explanation_json(deck, story, rules), chosen.label); },
             [&](draw::Screen& screen) { show_explanation(screen, deck, story); }});
  });
  return kSuccess;
}

}  // namespace

Command explain_command() {
  return {"explain",
          "Show a deck's piles and moves, and why it is won or lost",
          {kFile, kNumber, kNth, kRules, kSvg, kJson},
          {"cardsmith clock explain --number 1 --rules relaxed",
           "cardsmith clock explain --svg clock.svg examples/clock.txt"},
          run_explain,
          kDeckNote};
}

}  // namespace cardsmith::clock
