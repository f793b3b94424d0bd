#include "games/helani/bulk/solve.hpp"
#include "command/solve_verb.hpp"
#include "command/status_line.hpp"
#include "command/terminal.hpp"
#include "games/helani/commands/commands.hpp"

namespace cardsmith::helani {
namespace {

using namespace command;

int run_solve(const Arguments& arguments) {
  const BulkOptions options{chosen_rules(arguments), arguments.has(kJson), jobs(arguments)};
  if (arguments.has(kNumber)) {
    const DealOptions deals = deal_options(arguments);
    const parallel::NumberRange range = number_range(arguments, numbers_under(deals));
    Progress progress("deals solved", range.count);
    solve_deals(range, deals, options, print, std::ref(progress));
  } else {
    solve_files(arguments, [&](text::Source source, const parallel::Sink& sink) {
      solve_deals(std::move(source), options, sink);
    });
  }
  return kSuccess;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "Print the best path of each deal, with its length and cost",
          {kFiles, kNumber, kCount.needing(kNumber), kHighestCost.needing(kNumber),
           kAllowTies.needing(kNumber), kOpponent, kTies, kCountStart, kJson, kJobs},
          {"cardsmith helani solve --number 1",
           "cardsmith helani solve --opponent perfect examples/helani.txt"},
          run_solve,
          kDealNote};
}

}  // namespace cardsmith::helani
