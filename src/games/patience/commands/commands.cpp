#include "games/patience/commands/commands.hpp"

#include <fmt/format.h>

#include "command/options.hpp"
#include "command/terminal.hpp"
#include "games/patience/words.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr command::Option kInProgress =
    command::Option{"--in-progress", "", "Take any card that a board leaves out to be gone"}
        .excluding(kNumber);
constexpr command::Option kDealing =
    command::Option{"--dealing", "from-left|from-right",
                    "How a pack on one line is dealt (default: from-right)"}
        .excluding(kNumber);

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
    for (const command::Option& option : reading_options(shape)) command.options.push_back(option);
    draw::Screen note(false);
    note.paragraph(fmt::format("{}. \"cardsmith {} deal\" prints either, with or without --after.",
                               boards_in_words(shape), game.name));
    command.note = note.text().substr(0, note.text().size() - 1);
  }
  return command;
}

}  // namespace

Variant chosen_variant(const Listing& game, const Arguments& arguments) {
  return game.variant([&](const RuleOption& each) { return arguments.text(each.option()); });
}

std::vector<command::Option> reading_options(const Shape& shape) {
  std::vector options{kInProgress};
  if (shape.description.dealing == Description::Dealing::from_right) options.push_back(kDealing);
  return options;
}

ReadOptions chosen_reading(const Listing& game, const Arguments& arguments) {
  ReadOptions chosen{game.others(), arguments.has(kInProgress)};
  if (arguments.has(kDealing)) chosen.dealing = arguments.choice<Description::Dealing>(kDealing);
  return chosen;
}

void visit_boards(const Choice& choice, const Setup& setup,
                  const std::function<void(const Chosen<Position>&)>& visit) {
  const Rules& rules = setup.rules();
  if (!choice.is_by_number())
    return visit_file<Reader>(choice, visit, rules.shape(),
                              chosen_reading(setup.game, choice.arguments));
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
