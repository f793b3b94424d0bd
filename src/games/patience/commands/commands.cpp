#include "games/patience/commands/commands.hpp"

#include <fmt/format.h>

#include "command/options.hpp"
#include "command/terminal.hpp"
#include "games/patience/reader.hpp"
#include "games/patience/written_board.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

void report_undecided(std::uint64_t count, std::string_view subject, const command::Option& limit) {
  if (count == 0) return;
  report(fmt::format("cardsmith: the search gave up on {}; try a higher {}",
                     text::counted(count, subject), limit.name));
}

Command command_of(const Verb& verb, const Listing& game) {
  const auto run = [run = verb.run, subject = verb.subject, game](const Arguments& arguments) {
    SolverPool pool(resources(arguments));
    const int status = run(arguments, {game, chosen_variant(game, arguments), pool});
    report_undecided(pool.short_of(Shortage::positions), subject, kEffort);
    report_undecided(pool.short_of(Shortage::bytes), subject, kMemoryLimit);
    return status;
  };
  Command command{verb.name, verb.summary, verb.options, {}, run};
  if (game.variants.size() > 1) command.options.push_back(game.option);
  command.options.insert(command.options.end(), {kEffort, kMemoryLimit});
  for (const std::string_view example : verb.examples)
    command.examples.push_back(fmt::format("cardsmith {} {} {}", game.name, verb.name, example));
  if (verb.reads_boards) {
    const Shape& shape = game.variants[game.usual].rules->shape();
    command.note = fmt::format(
        "A board is {}.\n\"cardsmith {} deal\" prints one. {}", describe(shape), game.name,
        shape.cells > 0 ? "A game in progress starts with the lines\n\"Foundations: H-3 C-A\" and "
                          "\"Freecells: 8D - QS\"."
                        : "Give it whole, as it was dealt.");
  }
  return command;
}

}  // namespace

const Variant& chosen_variant(const Listing& game, const Arguments& arguments) {
  return game.variants[arguments.has(game.option) ? arguments.choice<std::size_t>(game.option)
                                                  : game.usual];
}

void visit_boards(const Choice& choice, const Rules& rules,
                  const std::function<void(const Chosen<Position>&)>& visit) {
  if (!choice.is_by_number()) return visit_file<Reader>(choice, visit, rules.shape());
  visit(chosen_by_number(choice.arguments, {},
                         [&](DealNumber number) { return rules.numbered(number); }));
}

std::vector<Command> Listing::commands() const {
  std::vector<Command> all;
  const Shape& shape = variants[usual].rules->shape();
  for (const Verb& verb :
       {solve_verb(shape), explain_verb(shape), play_verb(), deal_verb(), odds_verb()})
    all.push_back(command_of(verb, *this));
  return all;
}

}  // namespace cardsmith::patience
