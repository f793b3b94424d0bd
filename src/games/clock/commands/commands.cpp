#include "games/clock/commands/commands.hpp"

#include "cardsmith/clock/numbered.hpp"
#include "command/rules_verb.hpp"
#include "games/clock/listing.hpp"
#include "games/clock/reader.hpp"
#include "judge/commands/starter_verb.hpp"

namespace cardsmith::clock {

std::vector<command::Command> Listing::commands() {
  const std::vector<std::string> rules{
      "Deal the pack face down to 13 piles: one for each hour of a clock, and one in the centre. "
      "Turn up the centre's top card.",
      "Each card names the pile from which to turn up the next: an ace is one o'clock, a queen is "
      "twelve, and a king is the centre. The game ends when that pile has no card left to turn. "
      "You win if all 52 are face up."};
  return {solve_command(),   explain_command(),
          play_command(),    deal_command(),
          odds_command(),    judge::starter_command("clock", "Main"),
          judge_command(),   submission_command(),
          package_command(), command::rules_command("clock", rules)};
}

void visit_decks(const command::Choice& choice,
                 const std::function<void(const command::Chosen<Deck>&)>& visit) {
  if (!choice.is_by_number())
    return visit_file<Reader>(choice, visit, choice.arguments.choice<Order>(kOrder));
  visit(chosen_by_number(choice.arguments, {},
                         [](DealNumber number) { return Deck(numbered_pack(number)); }));
}

}  // namespace cardsmith::clock
