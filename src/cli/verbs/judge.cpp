#include <fmt/format.h>

#include <cstdlib>
#include <fstream>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/judge_report.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "judge/build.hpp"
#include "judge/files.hpp"
#include "judge/session.hpp"

namespace cardsmith::cli {
namespace {

constexpr Option kProgram{"SOLUTION", "", "A whole program: a .c, .cpp or .py file"};
constexpr Option kFunctions{"SOLUTION", "", "A .cpp or .py file with start_game and play_turn"};
constexpr Option kCommand{"--", "COMMAND...", "Judge this command instead, in any language"};
constexpr Option kDeals{"--deals", "FILE", "Judge on these deals instead of the built-in suite"};
constexpr Option kCases{"--count", "K", "Judge on K random cases instead of the built-in suite"};
constexpr Option kSeed{"--seed", "S", "Choose other random cases (default: 1)"};
constexpr Option kClockTime{"--time-limit", "SECONDS", "CPU time for each case (default: 2)"};
constexpr Option kHelaniTime{"--time-limit", "SECONDS", "CPU time for each game (default: 1)"};
constexpr Option kMemory{"--memory-limit", "MB", "Memory for each case (default: 256)"};
constexpr Option kKeepGoing{"--keep-going", "", "Run every case, however many break a limit"};
constexpr Option kJudgeTies{"--ties", kTies.value,
                            "Add deals with ties, which she breaks this way"};
constexpr Option kJudgeOpponent{"--opponent", "greedy|perfect",
                                "How Helani picks (default: greedy, the dearest neighbour)"};

// Options are told apart by name, so either game's stands for both.
constexpr const Option& kSolution = kProgram;
constexpr const Option& kTime = kClockTime;

constexpr std::uint64_t kMostCases = 100'000;

judge::Limits limits_of(const Arguments& arguments, judge::Limits limits) {
  if (const auto megabytes = arguments.number(kMemory, 1, 1 << 20)) {
    limits.memory_mb = static_cast<double>(*megabytes);
  }
  if (const std::optional<std::string> given = arguments.text(kTime)) {
    char* end = nullptr;
    limits.cpu_seconds = std::strtod(given->c_str(), &end);
    if (given->find_first_not_of("0123456789.") != std::string::npos || *end != '\0' ||
        limits.cpu_seconds < 0.001 || limits.cpu_seconds > 3600) {
      throw UsageError(
          fmt::format("--time-limit takes seconds from 0.001 to 3600, not \"{}\"", *given));
    }
  }
  return limits;
}

/// Nothing for a command.
std::optional<judge::Language> language_of(const Arguments& arguments, bool takes_c) {
  const std::optional<std::string> file = arguments.text(kSolution);
  if (file.has_value() == !arguments.all(kCommand).empty()) {
    throw UsageError("give either a solution's file, or -- and a command");
  }
  if (!file) return std::nullopt;
  const std::optional<judge::Language> language = judge::language_of(*file);
  if (!language || (language == judge::Language::c && !takes_c)) {
    throw UsageError(fmt::format("{} is not a {}.cpp or .py file; to judge a command, put -- first",
                                 *file, takes_c ? ".c, " : ""));
  }
  return language;
}

std::vector<judge::ClockCase> read_decks(text::Source source) {
  const bool is_regular_file = !source.would_wait;
  text::ClockReader reader(std::move(source));
  std::vector<judge::ClockCase> cases = judge::read_clock_cases(reader);
  if (const auto warning = is_regular_file ? reader.warning_about_the_rest() : std::nullopt) {
    report(*warning);
  }
  return cases;
}

/// `more` goes to the makers of built-in cases.
template <class Cases, class... More>
Cases cases_of(const Arguments& arguments, Cases (*read)(text::Source),
               Cases (*random)(std::uint64_t, std::size_t, More...),
               Cases (*suite)(std::uint64_t, More...), More... more) {
  arguments.forbid_together(kDeals, kCases);
  arguments.forbid_together(kDeals, kSeed);
  if (const std::optional<std::string> path = arguments.text(kDeals)) {
    Cases cases = read(InputFile(*path).source());
    if (cases.empty()) throw std::runtime_error(*path + " holds no deal");
    return cases;
  }
  const std::uint64_t seed = arguments.number(kSeed, 0).value_or(1);
  const std::optional<std::uint64_t> count = arguments.number(kCases, 1, kMostCases);
  return count ? random(seed, *count, more...) : suite(seed, more...);
}

/// As it was typed, since it need not be on the PATH.
std::string own_name() {
  std::string name;
  std::getline(std::ifstream("/proc/self/cmdline"), name, '\0');
  return name.empty() ? "cardsmith" : name;
}

std::vector<std::string> replay_words(const Arguments& arguments, std::string_view game,
                                      const std::string& file) {
  std::vector<std::string> words{own_name(), std::string(game), "judge", "--deals", file};
  for (const Option& option : {kJudgeOpponent, kJudgeTies, kTime, kMemory, kSolution}) {
    if (!arguments.has(option)) continue;
    if (!option.is_operand()) words.emplace_back(option.name);
    words.push_back(arguments.text(option).value());
  }
  if (!arguments.has(kSolution)) words.emplace_back(kCommand.name);
  for (const std::string& word : arguments.all(kCommand)) words.push_back(word);
  return words;
}

Shrunk save(const Arguments& arguments, std::string_view game, Account account) {
  Shrunk shrunk{std::move(account), std::nullopt, {}};
  try {
    shrunk.file = judge::save_beside_others(fmt::format("{}-failure", game), shrunk.account.input);
    shrunk.replay = replay_words(arguments, game, *shrunk.file);
  } catch (const std::system_error& error) {
    report(fmt::format("cardsmith: warning: {}", error.what()));
  }
  return shrunk;
}

/// What the two games' commands do differently.
struct ClockGame {
  static constexpr std::string_view kName = "clock";
  static constexpr bool kIsInteractive = false;
  judge::ClockJudge judge;

  static auto cases(const Arguments& arguments) {
    return cases_of(arguments, read_decks, judge::random_clock_cases, judge::clock_suite);
  }
  static Account account(const judge::Failure<judge::ClockJudge>& failure) {
    return account_of(failure.trial, failure.input);
  }
};

struct HelaniGame {
  static constexpr std::string_view kName = "helani";
  static constexpr bool kIsInteractive = true;
  judge::HelaniJudge judge;

  static auto cases(const Arguments& arguments) {
    return cases_of(arguments, judge::read_helani_cases, judge::random_helani_cases,
                    judge::helani_suite, arguments.has(kJudgeTies));
  }
  Account account(const judge::Failure<judge::HelaniJudge>& failure) {
    return account_of(failure.trial, judge.diagnose(failure.trial));
  }
};

template <class Game>
int judge_solution(const Arguments& arguments, Game game) try {
  const std::optional<judge::Language> language = language_of(arguments, !Game::kIsInteractive);
  const judge::Limits limits = limits_of(arguments, decltype(game.judge)::kLimits);
  const judge::Launcher launcher;  // while this process is still small
  const auto cases = Game::cases(arguments);
  JudgeReport results(arguments.has(kJson), Game::kIsInteractive);

  judge::Contestant contestant{launcher, {arguments.all(kCommand)}, limits};
  try {
    const auto build = Game::kIsInteractive ? judge::build_with_driver : judge::build_whole_program;
    if (language) contestant.program = build(launcher, *arguments.text(kSolution), *language);
  } catch (const judge::CompileError& error) {
    return results.compile_error(error.what());
  }

  std::size_t skipped = cases.size();
  const auto failure = judge::run_suite(game.judge, contestant, cases, arguments.has(kKeepGoing),
                                        [&](const auto& next, const judge::Trial& trial) {
                                          results.add_case(next.name, trial);
                                          --skipped;
                                        });
  if (!failure) return results.success();
  const Account first = game.account(*failure);
  Account simplest = game.account(judge::shrunk(game.judge, contestant, *failure));
  return results.failure(skipped, first, save(arguments, Game::kName, std::move(simplest)));
} catch (const OutputClosed&) {
  return kFailure;  // quietly, but a solution not judged to the end has not passed
}

int judge_clock(const Arguments& arguments) { return judge_solution(arguments, ClockGame{}); }

int judge_helani(const Arguments& arguments) {
  const helani::Rules rules{arguments.choice<helani::Opponent>(kJudgeOpponent),
                            arguments.choice<helani::Ties>(kJudgeTies)};
  return judge_solution(arguments, HelaniGame{{rules, arguments.has(kJudgeTies)}});
}

}  // namespace

std::vector<Command> judge_commands() {
  return {{"clock",
           "judge",
           "Test a solution, and show the first deck that it gets wrong",
           {kProgram, kCommand, kDeals, kCases, kSeed, kClockTime, kMemory, kKeepGoing, kJson},
           {"cardsmith clock judge examples/solutions/clock.py",
            "cardsmith clock judge --count 5 -- python3 examples/solutions/clock.py"},
           judge_clock},
          {"helani",
           "judge",
           "Test a solution, and show the first pick that it gets wrong",
           {kFunctions, kCommand, kDeals, kCases, kSeed, kJudgeTies, kJudgeOpponent, kHelaniTime,
            kMemory, kKeepGoing, kJson},
           {"cardsmith helani judge examples/solutions/search.cpp",
            "cardsmith helani judge --count 5 --seed 7 examples/solutions/search.cpp"},
           judge_helani,
           "A solution defines these, with no main:\n"
           "  void start_game(string start, string end, vector<int> diamonds,\n"
           "                  vector<int> clubs, vector<int> hearts, vector<int> spades);\n"
           "  string play_turn(string card);\n"
           "play_turn gets the start card first, then each of Helani's, and returns its pick,\n"
           "such as \"S10\". docs/judge.md gives the protocol for a command."}};
}

}  // namespace cardsmith::cli
