#include "games/clock/commands/commands.hpp"

#include "cardsmith/clock/numbered.hpp"
#include "games/clock/listing.hpp"
#include "games/clock/reader.hpp"
#include "judge/commands/starter_verb.hpp"

namespace cardsmith::clock {

std::vector<command::Command> Listing::commands() {
  return {solve_command(), explain_command(),    play_command(),
          deal_command(),  odds_command(),       judge::starter_command("clock", "Main"),
          judge_command(), submission_command(), package_command()};
}

void visit_decks(const command::Choice& choice,
                 const std::function<void(const command::Chosen<Deck>&)>& visit) {
  if (!choice.is_by_number())
    return visit_file<Reader>(choice, visit, choice.arguments.choice<Order>(kOrder));
  visit(chosen_by_number(choice.arguments, {},
                         [](DealNumber number) { return Deck(numbered_pack(number)); }));
}

}  // namespace cardsmith::clock
