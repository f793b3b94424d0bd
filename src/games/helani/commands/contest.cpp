// The commands for the contest problem.
#include "games/helani/commands/commands.hpp"
#include "games/helani/judge/account.hpp"
#include "games/helani/judge/package.hpp"
#include "judge/commands/judge_verb.hpp"
#include "judge/commands/package_verb.hpp"
#include "judge/embedded.hpp"

namespace cardsmith::helani {
namespace {

using namespace command;

constexpr Option kFunctions{
    judge::kSolution.name, "",
    "A .cpp, .py or .java file with the two functions, or many, or a folder"};
constexpr Option kGameTime{judge::kTime.name, judge::kTime.value,
                           "CPU time for each game (default: 1)"};
constexpr Option kJudgeTies{kTies.name, kTies.value,
                            "Add deals with ties, and set how Helani chooses in a tie"};
constexpr Option kJudgeOpponent{kOpponent.name, "greedy|perfect", kOpponent.help};

int run_judge(const Arguments& arguments) {
  const judge::Problem problem{.game = "helani",
                               .limits = {1, 256},
                               .driver = judge::Driver{"helani", "start_game and play_turn"},
                               .is_scored = true,
                               .rules = {kJudgeOpponent, kJudgeTies}};
  const bool tied = arguments.has(kJudgeTies);
  Judge judge({arguments.choice<Opponent>(kJudgeOpponent), arguments.choice<Ties>(kJudgeTies)},
              tied);
  return judge::judge_solutions(arguments, problem, [&] {
    return judge::examine_with(judge,
                               judge::cases_of(arguments, read_cases, random_cases, suite, tied),
                               suite(judge::kPublicSeed, false), [&](const auto& failure) {
                                 return account_of(failure.trial, judge.slip_in(failure.trial));
                               });
  });
}

int run_submission(const Arguments& /*arguments*/) {
  print(judge::embedded_file("helani/submission.cpp"));
  return kSuccess;
}

int run_package(const Arguments& arguments) { return judge::write_package(arguments, package); }

}  // namespace

Command judge_command() {
  return {"judge",
          "Test a solution and show the first pick that it gets wrong, or mark a class",
          {kFunctions, judge::kCommand, judge::kDeals, judge::kCases, judge::kCaseSeed, kJudgeTies,
           kJudgeOpponent, kGameTime, judge::kMemory, judge::kKeepGoing, judge::kCsv, kJson},
          {"cardsmith helani judge examples/solutions/search.cpp",
           "cardsmith helani judge --count 5 --seed 7 examples/solutions/search.cpp",
           "cardsmith helani judge --csv marks.csv examples/solutions/search.cpp"},
          run_judge,
          "A solution defines these, with no main:\n"
          "  void start_game(string start, string end, vector<int> diamonds,\n"
          "                  vector<int> clubs, vector<int> hearts, vector<int> spades);\n"
          "  string play_turn(string card);\n"
          "play_turn gets the start card first, then each of Helani's, and returns its pick,\n"
          "such as \"S10\". docs/judge.md gives the protocol for a command."};
}

Command submission_command() {
  return {"submission",
          "Print one C++17 file that defines the contest's start_game and play_turn",
          {},
          {"cardsmith helani submission > helani.cpp"},
          run_submission};
}

Command package_command() {
  return {"package",
          "Write the problem as an interactive, scored package for Kattis",
          {judge::kFolder, judge::kTestSeed},
          {"cardsmith helani package helani"},
          run_package};
}

}  // namespace cardsmith::helani
