#include "games/patience/bulk/solve.hpp"

#include "command/solve_verb.hpp"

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
  const SolveOptions options{setup.rules(), split_moves(arguments.text(kAfter).value_or("")),
                             arguments.has(kJson), arguments.has(kShorten),
                             arguments.choice<Notation>(kNotation)};
  if (options.notation == Notation::standard && !has_standard_notation(setup.rules().shape()))
    throw UsageError(
        "the standard notation is only for open games with up to 9 columns and 7 cells");
  answer_chosen(arguments, setup, Unknown::refused, "deals solved", solving(options, setup.pool));
  return kSuccess;
}

}  // namespace

Verb solve_verb(const Rules& rules) {
  Verb verb{"solve",
            rules.finds_best_line()
                ? "Print whether each deal can be won, and its best line of moves"
                : "Print whether each deal can be won, and how",
            {kFiles, kNumber, kCount.needing(kNumber), kAfter, kJson, kJobs},
            {"--number 1", "--number 1 --count 3 --json"},
            run_solve,
            true};
  if (!rules.finds_best_line()) verb.options.push_back(kShorten);
  if (rules.shape().builds()) verb.options.push_back(kNotation);
  return verb;
}

}  // namespace cardsmith::patience
