#include "games/patience/commands/commands.hpp"

#include <fmt/format.h>

#include "command/options.hpp"
#include "command/terminal.hpp"
#include "games/patience/written_board.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr Option kEffort{"--effort", "N",
                         "Give up on a deal after N million positions (default: 2000)"};
constexpr Option kMemoryLimit{"--memory-limit", "MB",
                              "Memory for all threads together (default: 2048)"};

Resources resources_of(const Arguments& arguments) {
  constexpr std::uint64_t kMillion = 1'000'000;
  constexpr std::uint64_t kMost = 1'000'000'000;
  Resources resources{.jobs = jobs(arguments)};
  if (const auto megabytes = arguments.number(kMemoryLimit, Resources::kLeastMegabytes, kMost))
    resources.megabytes = *megabytes;
  if (const auto millions = arguments.number(kEffort, 1, kMost))
    resources.positions = *millions * kMillion;
  return resources;
}

void report_undecided(std::uint64_t deals, const Option& limit) {
  if (deals == 0) return;
  report(fmt::format("cardsmith: the search gave up on {} deal{}; try a higher {}", deals,
                     deals == 1 ? "" : "s", limit.name));
}

Command command_of(const Verb& verb, const Listing& game) {
  const auto run = [run = verb.run, game](const Arguments& arguments) {
    const Rules& rules =
        *(arguments.has(game.option) ? game.variants[arguments.choice<int>(game.option)]
                                     : game.usual);
    SolverPool pool(resources_of(arguments));
    const int status = run(arguments, rules, pool);
    report_undecided(pool.short_of(Shortage::positions), kEffort);
    report_undecided(pool.short_of(Shortage::bytes), kMemoryLimit);
    return status;
  };
  Command command{verb.name, verb.summary, verb.options, {}, run};
  if (game.variants.size() > 1) command.options.push_back(game.option);
  command.options.insert(command.options.end(), {kJson, kJobs, kEffort, kMemoryLimit});
  for (const std::string_view example : verb.examples)
    command.examples.push_back(fmt::format("cardsmith {} {} {}", game.name, verb.name, example));
  if (verb.reads_boards) {
    const Shape& shape = game.usual->shape();
    command.note = fmt::format(
        "A board is {}.\n\"cardsmith {} deal\" prints one. {}", describe(shape), game.name,
        shape.cells > 0 ? "A game in progress starts with the lines\n\"Foundations: H-3 C-A\" and "
                          "\"Freecells: 8D - QS\"."
                        : "Give it whole, as it was dealt.");
  }
  return command;
}

}  // namespace

std::vector<Command> Listing::commands() const {
  std::vector<Command> all;
  for (const Verb& verb : {solve_verb(usual->shape()), deal_verb(), odds_verb()})
    all.push_back(command_of(verb, *this));
  return all;
}

}  // namespace cardsmith::patience
