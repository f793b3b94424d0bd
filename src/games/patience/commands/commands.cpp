#include "games/patience/commands/commands.hpp"

#include <fmt/format.h>

#include "command/options.hpp"
#include "command/terminal.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/read/written_board.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

void report_undecided(std::uint64_t count, std::string_view subject, const command::Option& limit) {
  if (count == 0) return;
  report(fmt::format("cardsmith: the search gave up on {}; try a higher {}",
                     text::counted(count, subject), limit.name));
}

Command command_of(const Verb& verb, const Listing& game, const Shape& shape) {
  const auto run = [run = verb.run, subject = verb.subject, &game](const Arguments& arguments) {
    SolverPool pool(resources(arguments));
    const int status = run(arguments, {game, chosen_variant(game, arguments), pool});
    report_undecided(pool.short_of(Shortage::positions), subject, kEffort);
    report_undecided(pool.short_of(Shortage::bytes), subject, kMemoryLimit);
    return status;
  };
  Command command{verb.name, verb.summary, verb.options, {}, run};
  for (const RuleOption& each : game.options) command.options.push_back(each.option());
  command.options.insert(command.options.end(), {kEffort, kMemoryLimit});
  for (const std::string_view example : verb.examples)
    command.examples.push_back(fmt::format("cardsmith {} {} {}", game.name, verb.name, example));
  if (verb.reads_boards) {
    command.note = fmt::format(
        "A board is {}.\n\"cardsmith {} deal\" prints one. {}", describe(shape), game.name,
        shape.is_open() ? "A game in progress starts with the lines\n\"Foundations: H-3 C-A\" and "
                          "\"Freecells: 8D - QS\"."
                        : "Give it whole, as it was dealt.");
  }
  return command;
}

}  // namespace

Variant chosen_variant(const Listing& game, const Arguments& arguments) {
  return game.variant([&](const RuleOption& each) { return arguments.text(each.option()); });
}

void visit_boards(const Choice& choice, const Rules& rules,
                  const std::function<void(const Chosen<Position>&)>& visit) {
  if (!choice.is_by_number()) return visit_file<Reader>(choice, visit, rules.shape());
  visit(chosen_by_number(choice.arguments, {},
                         [&](DealNumber number) { return rules.numbered(number); }));
}

std::vector<Command> Listing::commands() const {
  std::vector<Command> all;
  const Rules& rules = *usual().rules;
  for (const Verb& verb :
       {solve_verb(rules), explain_verb(rules.shape()), play_verb(), deal_verb(), odds_verb()})
    all.push_back(command_of(verb, *this, rules.shape()));
  return all;
}

}  // namespace cardsmith::patience
