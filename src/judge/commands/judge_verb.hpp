// What every problem's `judge` does: build each solution, run the cases, and report.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "command/options.hpp"
#include "command/terminal.hpp"
#include "files/input.hpp"
#include "judge/build.hpp"
#include "judge/commands/judge_result.hpp"
#include "judge/package.hpp"
#include "judge/session.hpp"

namespace cardsmith::judge {

// Options are told apart by name, so a problem may give these two a help of its own.
inline constexpr command::Option kSolution{
    "SOLUTION...", "", "A whole program (.c, .cpp, .py or .java), or many, or a folder"};
inline constexpr command::Option kTime{"--time-limit", "SECONDS", ""};

inline constexpr command::Option kCommand{"--", "COMMAND...",
                                          "Judge this command instead, in any language"};
inline constexpr command::Option kDeals{"--deals", "FILE",
                                        "Judge on these deals instead of the built-in suite"};
inline constexpr command::Option kCases =
    command::Option{"--count", "K", "Judge on K random cases instead of the built-in suite"}
        .excluding(kDeals);
inline constexpr command::Option kCaseSeed =
    command::Option{"--seed", "S", "Choose other random cases (default: 1)"}.excluding(kDeals);
inline constexpr command::Option kMemory{"--memory-limit", "MB",
                                         "Memory for each case (default: 256)"};
inline constexpr command::Option kKeepGoing{"--keep-going", "",
                                            "Run every case, even if many go over a limit"};
inline constexpr command::Option kCsv{"--csv", "OUT",
                                      "Save the mark sheet for a spreadsheet; - prints it"};

struct Problem {
  std::string_view game;
  Limits limits;
  /// Set if a solution defines only functions. Otherwise it is a whole program.
  std::optional<Driver> driver = {};
  bool is_scored = false;
  /// The game's own options that a failure must be replayed with.
  std::vector<command::Option> rules = {};
};

using ShowCase = std::function<void(const std::string& name, const Trial&)>;
/// Runs the cases, and fills in what they show of a result. Nothing is saved yet.
using Examine =
    std::function<void(const Contestant&, bool keep_going, const ShowCase&, JudgeResult&)>;

/// The whole verb. It calls `prepare` once, when the memory that cases take no longer matters.
int judge_solutions(const command::Arguments& arguments, const Problem& problem,
                    const std::function<Examine()>& prepare);

/// The cases that --deals, --count and --seed ask for. `more` goes to the makers of built-in ones.
template <class Cases, class... More>
Cases cases_of(const command::Arguments& arguments, Cases (*read)(text::Source),
               Cases (*random)(std::uint64_t, std::size_t, More...),
               Cases (*suite)(std::uint64_t, More...), More... more) {
  constexpr std::uint64_t kMostCases = 100'000;
  if (const std::optional<std::string> path = arguments.text(kDeals)) {
    Cases cases = read(files::InputFile(*path).source(command::report));
    if (cases.empty()) throw std::runtime_error(*path + " holds no deal");
    return cases;
  }
  const std::uint64_t seed = arguments.number(kCaseSeed, 0).value_or(kPublicSeed);
  const std::optional<std::uint64_t> count = arguments.number(kCases, 1, kMostCases);
  return count ? random(seed, *count, more...) : suite(seed, more...);
}

/// Beside what a session needs, the judge gives a `diagnoser()`, which hears every trial.
/// `account_of(failure)` tells what went wrong in one. A few cases can fit a misreading by chance,
/// so it is then put to the test on the whole `suite`.
template <class Judge, class Cases, class AccountOf>
Examine examine_with(Judge& judge, Cases cases, Cases suite, AccountOf account_of) {
  return [&judge, cases = std::move(cases), suite = std::move(suite), account_of](
             const Contestant& contestant, bool keep_going, const ShowCase& show,
             JudgeResult& result) {
    auto diagnoser = judge.diagnoser();
    const auto failures =
        run_suite(judge, contestant, cases, keep_going, [&](const auto& next, const auto& trial) {
          show(next.name, trial);
          result.count(trial);
          diagnoser.hear(next.input, trial);
        });
    result.skipped = cases.size() - result.cases;
    if (failures.empty()) return;
    if (cases.size() < suite.size()) follow_lead(judge, contestant, suite, diagnoser);
    for (const auto& each : failures) {
      result.failures.push_back({each.number, account_of(each), diagnoser.explain(each.trial)});
    }
    result.shrunk = {account_of(shrunk(judge, contestant, failures.front()))};
  };
}

}  // namespace cardsmith::judge
