#include "games/patience/bulk/solve.hpp"

#include "command/solve_verb.hpp"
#include "command/terminal.hpp"
#include "games/patience/commands/commands.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr command::Option kAfter =
    after_option("MOVES", "Go on from these moves, and print only those to come");
constexpr command::Option kShorten{
    "--shorten", "", "Spend a fifth of a second more on each win, to make it shorter"};
constexpr command::Option kNotation{"--notation", "cards|standard",
                                    "Write moves as 7H-8S (default), or as 3a 12 ah"};

int run_solve(const Arguments& arguments, const Setup& setup) {
  const SolveOptions options{setup.rules(), arguments.text(kAfter).value_or(""),
                             arguments.has(kJson), arguments.has(kShorten),
                             arguments.choice<Notation>(kNotation)};
  if (arguments.has(kNumber)) {
    const parallel::NumberRange range = number_range(arguments);
    Progress progress("deals solved", range.count);
    solve_boards(range, options, setup.pool, print, std::ref(progress));
  } else {
    solve_files(arguments, [&](text::Source source, const parallel::Sink& sink) {
      solve_boards(std::move(source), options, setup.pool, sink);
    });
  }
  return kSuccess;
}

}  // namespace

Verb solve_verb(const Shape& shape) {
  Verb verb{"solve",
            shape.builds() ? "Print whether each deal can be won, and how"
                           : "Print whether each deal can be won, and its best line of moves",
            {kFiles, kNumber, kCount.needing(kNumber), kAfter, kJson, kJobs},
            {"--number 1", "--number 1 --count 3 --json"},
            run_solve,
            true};
  if (shape.builds()) verb.options.push_back(kShorten);
  if (shape.cells > 0) verb.options.push_back(kNotation);
  return verb;
}

}  // namespace cardsmith::patience
