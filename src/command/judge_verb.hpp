// What every problem's `judge` does: build the solution, run the cases, and report.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "command/judge_report.hpp"
#include "command/options.hpp"
#include "command/terminal.hpp"
#include "files/input.hpp"
#include "judge/build.hpp"
#include "judge/session.hpp"

namespace cardsmith::command {

// Options are told apart by name, so a problem may give these two a help of its own.
inline constexpr Option kSolution{"SOLUTION", "", "A whole program: a .c, .cpp or .py file"};
inline constexpr Option kTime{"--time-limit", "SECONDS", ""};

inline constexpr Option kCommand{"--", "COMMAND...", "Judge this command instead, in any language"};
inline constexpr Option kDeals{"--deals", "FILE",
                               "Judge on these deals instead of the built-in suite"};
inline constexpr Option kCases =
    Option{"--count", "K", "Judge on K random cases instead of the built-in suite"}.excluding(
        kDeals);
inline constexpr Option kCaseSeed =
    Option{"--seed", "S", "Choose other random cases (default: 1)"}.excluding(kDeals);
inline constexpr Option kMemory{"--memory-limit", "MB", "Memory for each case (default: 256)"};
inline constexpr Option kKeepGoing{"--keep-going", "",
                                   "Run every case, even if many go over a limit"};

struct Problem {
  std::string_view game;
  judge::Limits limits;
  /// Set if a solution defines only functions. Otherwise it is a whole program.
  std::optional<judge::Driver> driver = {};
  bool is_scored = false;
  /// The game's own options that a failure must be replayed with.
  std::vector<Option> rules = {};
};

/// The problem's limits, or those that were asked for.
judge::Limits limits_of(const Arguments& arguments, const Problem& problem);

/// Nothing for a command.
std::optional<judge::Language> language_of(const Arguments& arguments, const Problem& problem);

/// Throws judge::CompileError.
judge::Program program_of(const Arguments& arguments, const Problem& problem,
                          std::optional<judge::Language> language, const judge::Launcher& launcher);

/// Saves the input in a file, or warns that it cannot.
Shrunk saved(const Arguments& arguments, const Problem& problem, Account account);

/// The cases that --deals, --count and --seed ask for. `more` goes to the makers of built-in ones.
template <class Cases, class... More>
Cases cases_of(const Arguments& arguments, Cases (*read)(text::Source),
               Cases (*random)(std::uint64_t, std::size_t, More...),
               Cases (*suite)(std::uint64_t, More...), More... more) {
  constexpr std::uint64_t kMostCases = 100'000;
  if (const std::optional<std::string> path = arguments.text(kDeals)) {
    Cases cases = read(files::InputFile(*path).source(report));
    if (cases.empty()) throw std::runtime_error(*path + " holds no deal");
    return cases;
  }
  const std::uint64_t seed = arguments.number(kCaseSeed, 0).value_or(1);
  const std::optional<std::uint64_t> count = arguments.number(kCases, 1, kMostCases);
  return count ? random(seed, *count, more...) : suite(seed, more...);
}

/// `make_cases()` gives the cases, and `account_of(failure)` tells what went wrong in one.
template <class Judge, class MakeCases, class AccountOf>
int judge_solution(const Arguments& arguments, const Problem& problem, Judge& judge,
                   MakeCases make_cases, AccountOf account_of) try {
  const std::optional<judge::Language> language = language_of(arguments, problem);
  const judge::Limits limits = limits_of(arguments, problem);
  const judge::Launcher launcher;  // while this process is still small
  const auto cases = make_cases();
  JudgeReport results(arguments.has(kJson), problem.is_scored);

  judge::Contestant contestant{launcher, {}, limits};
  try {
    contestant.program = program_of(arguments, problem, language, launcher);
  } catch (const judge::CompileError& error) {
    return results.compile_error(error.what());
  }

  std::size_t skipped = cases.size();
  const auto failure = judge::run_suite(judge, contestant, cases, arguments.has(kKeepGoing),
                                        [&](const auto& next, const judge::Trial& trial) {
                                          results.add_case(next.name, trial);
                                          --skipped;
                                        });
  if (!failure) return results.success();
  const Account first = account_of(*failure);
  Account simplest = account_of(judge::shrunk(judge, contestant, *failure));
  return results.failure(skipped, first, saved(arguments, problem, std::move(simplest)));
} catch (const OutputClosed&) {
  return kFailure;  // quietly, but a solution not judged to the end has not passed
}

}  // namespace cardsmith::command
