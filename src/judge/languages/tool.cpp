#include "judge/languages/tool.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <sstream>

namespace cardsmith::judge {

Tool::Tool(const char* variable, const char* otherwise) {
  const char* const value = std::getenv(variable);
  std::istringstream words(value == nullptr ? "" : value);
  given_.assign(std::istream_iterator<std::string>(words), {});
  if (given_.empty()) given_.emplace_back(otherwise);
}

bool Tool::has_option(std::initializer_list<std::string_view> starts) const {
  return std::ranges::any_of(given_, [&](const std::string& word) {
    return std::ranges::any_of(starts, [&](auto start) { return word.starts_with(start); });
  });
}

Tool& Tool::by_default(const std::string& option, std::initializer_list<std::string_view> kind) {
  if (!has_option(kind)) defaults_.push_back(option);
  return *this;
}

Words Tool::with(const Words& arguments) const {
  Words words = given_;
  words.insert(words.end(), defaults_.begin(), defaults_.end());
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

std::string operand(const std::filesystem::path& file) {
  return file.string().find_first_of("-@") == 0 ? "." / file : file;
}

Run run_step(const Launcher& launcher, const Program& step) {
  Run ran = run(launcher, step, {.cpu_seconds = 60, .memory_mb = 4096});
  if (ran.broken_limit) {
    throw CompilerStopped("The compiler was stopped: " + ran.broken_limit->reason + '\n' +
                          ran.errors);
  }
  if (ran.crash) throw CompileError(ran.errors.empty() ? ran.crash->reason : ran.errors);
  return ran;
}

}  // namespace cardsmith::judge
