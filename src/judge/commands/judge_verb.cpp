#include "judge/commands/judge_verb.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>

#include "files/output.hpp"
#include "judge/commands/judge_report.hpp"
#include "judge/commands/mark_sheet.hpp"

namespace cardsmith::judge {
namespace {

using namespace command;

namespace fs = std::filesystem;

/// The problem's limits, or those that were asked for.
Limits limits_of(const Arguments& arguments, const Problem& problem) {
  Limits limits = problem.limits;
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

/// Throws UsageError for a file in a language that the problem does not take.
Solution solution_in(const std::string& file, const Problem& problem, Limits limits) {
  const bool takes_c = !problem.driver;
  const std::optional<Language> language = language_of(file);
  if (!language || (language == Language::c && !takes_c)) {
    throw UsageError(
        fmt::format("{} is not a {}.cpp, .py or .java file", file, takes_c ? ".c, " : ""));
  }
  return {file, *language, problem.driver, limits};
}

/// One run of the verb.
class Sitting {
 public:
  Sitting(const Arguments& arguments, const Problem& problem, Limits limits,
          const std::function<Examine()>& prepare)
      : arguments_(arguments), problem_(problem), limits_(limits), examine_(prepare()) {}

  /// With no solution, it judges the command.
  int report_on(const std::optional<Solution>& solution, ReportStyle style) const {
    JudgeResult result;
    try_out(solution, arguments_.has(kKeepGoing), problem_.game, result,
            [&](const auto& name, const auto& trial) { print_case(style, result, name, trial); });
    print_result(style, result);
    return result.verdict() == Verdict::accepted ? kSuccess : kFailure;
  }

  JudgeResult mark(const Entry& entry) const try {
    if (entry.is_empty_folder) throw std::runtime_error("This folder holds no file.");
    // Reading a pipe or a device might never end.
    if (fs::exists(entry.path) && !fs::is_regular_file(entry.path)) {
      throw std::runtime_error(entry.path + " cannot be read as a file");
    }
    JudgeResult result;
    try_out(solution_in(entry.path, problem_, limits_), true, stem_for(entry), result,
            [](const auto&, const auto&) {});
    return result;
  } catch (const std::runtime_error& error) {
    return {.refusal = Ruling{Verdict::not_judged, error.what()}};
  }

 private:
  void try_out(const std::optional<Solution>& solution, bool keep_going, std::string_view stem,
               JudgeResult& result, const ShowCase& show) const {
    Built built{{arguments_.all(kCommand)}};
    try {
      if (solution) built = build(launcher_, *solution);
    } catch (const CompileError& error) {
      result.refusal = {Verdict::compile_error, error.what()};
      return;
    }
    const std::string file = solution ? solution->file.string() : "";
    for (const std::string& doubt : built.doubts) {
      report(fmt::format("cardsmith: warning: {}: {}", file, doubt));
    }
    result.warnings = built.warnings;
    examine_({launcher_, built.program, limits_}, keep_going, show, result);
    if (result.shrunk) save(*result.shrunk, stem, file);
  }

  /// Saves the input in a file, or warns that it cannot.
  void save(Shrunk& shrunk, std::string_view stem, const std::string& solution) const try {
    shrunk.file = files::save_beside_others(fmt::format("{}-failure", stem), shrunk.account.input);
    std::vector<std::string>& words = shrunk.replay;
    words = {arguments_.typed().front(), std::string(problem_.game), "judge", "--deals",
             *shrunk.file};
    std::vector<Option> kept = problem_.rules;
    kept.insert(kept.end(), {kTime, kMemory});
    for (const Option& option : kept) {
      if (const auto value = arguments_.text(option)) {
        words.insert(words.end(), {std::string(option.name), *value});
      }
    }
    words.emplace_back(solution.empty() ? kCommand.name : solution);
    for (const std::string& word : arguments_.all(kCommand)) words.push_back(word);
  } catch (const std::system_error& error) {
    report(fmt::format("cardsmith: warning: {}", error.what()));
  }

  const Arguments& arguments_;
  const Problem& problem_;
  Limits limits_;
  Launcher launcher_;  // before the cases, while this process is still small
  Examine examine_;
};

}  // namespace

int judge_solutions(const Arguments& arguments, const Problem& problem,
                    const std::function<Examine()>& prepare) try {
  const std::vector<std::string> paths = arguments.all(kSolution);
  if (paths.empty() == arguments.all(kCommand).empty()) {
    throw UsageError("give either a solution's file, or -- and a command");
  }
  const Limits limits = limits_of(arguments, problem);
  const ReportStyle style{arguments.has(kJson), problem.is_scored};

  std::error_code unknown;
  if (paths.size() > 1 || arguments.has(kCsv) ||
      (paths.size() == 1 && fs::is_directory(paths.front(), unknown))) {
    if (paths.empty()) throw UsageError("--csv marks files, and not a command");
    MarkSheet sheet(style, arguments.text(kCsv));
    const std::vector<Entry> entries = entries_in(paths);
    const Sitting sitting(arguments, problem, limits, prepare);
    for (const Entry& entry : entries) sheet.add(entry, sitting.mark(entry));
    return sheet.finish();
  }

  std::optional<Solution> solution;
  try {
    if (!paths.empty()) solution = solution_in(paths.front(), problem, limits);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{}; to judge a command, put -- first", error.what()));
  }
  return Sitting(arguments, problem, limits, prepare).report_on(solution, style);
} catch (const OutputClosed&) {
  return kFailure;  // quietly, but a solution not judged to the end has not passed
}

}  // namespace cardsmith::judge
