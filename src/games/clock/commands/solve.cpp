#include "games/clock/bulk/solve.hpp"
#include "command/solve_verb.hpp"
#include "command/status_line.hpp"
#include "command/terminal.hpp"
#include "games/clock/commands/commands.hpp"

namespace cardsmith::clock {
namespace {

using namespace command;

int run_solve(const Arguments& arguments) {
  const BulkOptions options{.rules = chosen_rules(arguments),
                            .json = arguments.has(kJson),
                            .jobs = jobs(arguments),
                            .order = arguments.choice<Order>(kOrder)};
  if (arguments.has(kNumber)) {
    const parallel::NumberRange range = number_range(arguments);
    Progress progress("decks solved", range.count);
    solve_decks(range, options, print, std::ref(progress));
  } else {
    solve_files(arguments, [&](text::Source source, const parallel::Sink& sink) {
      solve_decks(std::move(source), options, sink);
    });
  }
  return kSuccess;
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      "Print how many cards each deck exposes, and the last one",
      {kFiles, kNumber, kCount.needing(kNumber), kOrder.excluding(kNumber), kRules, kJson, kJobs},
      {"cardsmith clock solve --number 12",
       "cardsmith clock solve --rules relaxed examples/clock.txt"},
      run_solve,
      kDeckNote};
}

}  // namespace cardsmith::clock
