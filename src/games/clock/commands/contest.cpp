// The commands for the contest problem.
#include <algorithm>

#include "games/clock/commands/commands.hpp"
#include "games/clock/judge/account.hpp"
#include "games/clock/judge/judge.hpp"
#include "judge/commands/judge_verb.hpp"
#include "judge/commands/package_verb.hpp"
#include "judge/embedded.hpp"

namespace cardsmith::clock {
namespace {

using namespace command;

constexpr Option kCaseTime{judge::kTime.name, judge::kTime.value,
                           "CPU time for each case (default: 2)"};

int run_judge(const Arguments& arguments) {
  Judge judge;
  return judge::judge_solutions(arguments, {.game = "clock", .limits = {2, 256}}, [&] {
    return judge::examine_with(judge, judge::cases_of(arguments, read_cases, random_cases, suite),
                               suite(judge::kPublicSeed), [](const auto& failure) {
                                 return account_of(failure.trial, failure.input);
                               });
  });
}

int run_submission(const Arguments& /*arguments*/) {
  print(judge::embedded_file("clock/submission.cpp"));
  return kSuccess;
}

judge::Package package(std::uint64_t seed) {
  const std::vector<Case> known = suite(judge::kPublicSeed);
  std::vector<judge::Test> tests;
  for (const auto& [name, decks] : suite(seed)) {
    const bool is_public = std::ranges::count(known, decks, &Case::input) > 0;
    if (seed == judge::kPublicSeed || tests.empty() || !is_public) {
      tests.push_back({name, input_text(decks), answer_text(decks)});
    }
  }
  return judge::package_of("clock", tests, seed);
}

int run_package(const Arguments& arguments) { return judge::write_package(arguments, package); }

}  // namespace

Command judge_command() {
  return {"judge",
          "Test a solution and show the first deck that it gets wrong, or mark a class",
          {judge::kSolution, judge::kCommand, judge::kDeals, judge::kCases, judge::kCaseSeed,
           kCaseTime, judge::kMemory, judge::kKeepGoing, judge::kCsv, kJson},
          {"cardsmith clock judge examples/solutions/clock.py",
           "cardsmith clock judge --count 5 -- python3 examples/solutions/clock.py"},
          run_judge};
}

Command submission_command() {
  return {"submission",
          "Print a C++11 program that solves the problem on an online judge",
          {},
          {"cardsmith clock submission > clock.cpp"},
          run_submission};
}

Command package_command() {
  return {"package",
          "Write the problem as a package for Kattis or DOMjudge",
          {judge::kFolder, judge::kTestSeed},
          {"cardsmith clock package clockpatience"},
          run_package};
}

}  // namespace cardsmith::clock
