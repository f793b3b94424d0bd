#include "command/judge_verb.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>

#include "files/output.hpp"

namespace cardsmith::command {
namespace {

/// As it was typed, since it need not be on the PATH.
std::string own_name() {
  std::string name;
  std::getline(std::ifstream("/proc/self/cmdline"), name, '\0');
  return name.empty() ? "cardsmith" : name;
}

std::vector<std::string> replay_words(const Arguments& arguments, const Problem& problem,
                                      const std::string& file) {
  std::vector<std::string> words{own_name(), std::string(problem.game), "judge", "--deals", file};
  std::vector<Option> kept = problem.rules;
  kept.insert(kept.end(), {kTime, kMemory, kSolution});
  for (const Option& option : kept) {
    if (!arguments.has(option)) continue;
    if (!option.is_operand()) words.emplace_back(option.name);
    words.push_back(arguments.text(option).value());
  }
  if (!arguments.has(kSolution)) words.emplace_back(kCommand.name);
  for (const std::string& word : arguments.all(kCommand)) words.push_back(word);
  return words;
}

}  // namespace

judge::Limits limits_of(const Arguments& arguments, const Problem& problem) {
  judge::Limits limits = problem.limits;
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

std::optional<judge::Language> language_of(const Arguments& arguments, const Problem& problem) {
  const bool takes_c = !problem.driver;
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

judge::Program program_of(const Arguments& arguments, const Problem& problem,
                          std::optional<judge::Language> language,
                          const judge::Launcher& launcher) {
  if (!language) return {arguments.all(kCommand)};
  const std::string file = arguments.text(kSolution).value();
  return problem.driver ? judge::build_with_driver(launcher, file, *language, *problem.driver)
                        : judge::build_whole_program(launcher, file, *language);
}

Shrunk saved(const Arguments& arguments, const Problem& problem, Account account) {
  Shrunk shrunk{std::move(account), std::nullopt, {}};
  try {
    shrunk.file =
        files::save_beside_others(fmt::format("{}-failure", problem.game), shrunk.account.input);
    shrunk.replay = replay_words(arguments, problem, *shrunk.file);
  } catch (const std::system_error& error) {
    report(fmt::format("cardsmith: warning: {}", error.what()));
  }
  return shrunk;
}

}  // namespace cardsmith::command
