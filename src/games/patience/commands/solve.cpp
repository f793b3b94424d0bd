#include "games/patience/bulk/solve.hpp"

#include "command/solve_verb.hpp"

#include "games/patience/commands/commands.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr command::Option kAfter =
    after_option("MOVES", "Go on from these moves, and print only those to come");
constexpr command::Option kShorten{"--shorten", "", "Take a moment more to make each line short"};

int run_solve(const Arguments& arguments, const Setup& setup) {
  const SolveOptions options{setup.rules(), split_moves(arguments.text(kAfter).value_or("")),
                             arguments.has(kJson), arguments.has(kShorten), setup.notation};
  answer_chosen(arguments, setup, Unknown::refused, "deals solved", solving(options, setup.pool));
  return kSuccess;
}

}  // namespace

Verb solve_verb(const Rules& rules) {
  Verb verb{"solve",
            rules.finds_best_line()
                ? "Print whether each deal can be won, and its best line of moves"
                : "Print whether each deal can be won, and how",
            {kFiles, kNumber, kCount.needing(kNumber), kAfter, kShorten, kJson, kJobs},
            {"--number 1", "--number 1 --count 3 --json"},
            run_solve,
            true};
  if (rules.shape().builds()) verb.options.insert(verb.options.end() - 2, {kFewestLeft, kNotation});
  return verb;
}

}  // namespace cardsmith::patience
