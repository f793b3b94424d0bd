#include "judge/build.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <iterator>
#include <sstream>

#include "files/input.hpp"
#include "files/output.hpp"

namespace cardsmith::judge {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr Limits kCompilerLimits{60, 4096};
constexpr const char* kDriverName = "<driver>";

/// Prints the interpreter's own path, which spares each case a version manager's wrapper script.
constexpr const char* kCheckPython = R"(
import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)
sys.stdout.write("\n" + sys.executable)
)";

/// The variable may hold options too, as it may for make.
Words tool(const char* variable, const char* otherwise, const Words& arguments) {
  const char* const value = std::getenv(variable);
  std::istringstream given(value == nullptr ? "" : value);
  Words words(std::istream_iterator<std::string>(given), {});
  if (words.empty()) words.emplace_back(otherwise);
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

/// A path that no tool takes for an option.
std::string operand(const fs::path& file) {
  return file.string().find_first_of("-@") == 0 ? "." / file : file;
}

std::string run_compiler(const Launcher& launcher, Words words) {
  const Run ran = run(launcher, {std::move(words)}, kCompilerLimits);
  if (ran.broken_limit) {
    throw CompileError("The compiler was stopped: " + ran.broken_limit->reason + '\n' + ran.errors);
  }
  if (ran.crash) throw CompileError(ran.errors.empty() ? ran.crash->reason : ran.errors);
  return ran.output;
}

std::string compile(const Launcher& launcher, Language language, Words arguments) {
  std::string binary = launcher.folder() / "solution";
  const bool is_c = language == Language::c;
  arguments.insert(arguments.begin(), {is_c ? "-std=gnu17" : "-std=gnu++20", "-O2", "-pthread",
                                       "-DONLINE_JUDGE", "-o", binary});
  arguments.emplace_back("-lm");
  run_compiler(launcher, is_c ? tool("CC", "cc", arguments) : tool("CXX", "c++", arguments));
  return binary;
}

/// Checks the file, and gives the command that runs Python with these arguments.
Words python_for(const Launcher& launcher, const fs::path& file, const Words& arguments) {
  const std::string said =
      run_compiler(launcher, tool("PYTHON", "python3", {"-c", kCheckPython, operand(file)}));
  Words words = tool("PYTHON", "python3", arguments);
  const bool has_options = words.size() > arguments.size() + 1;
  if (!has_options) words.front() = said.substr(said.rfind('\n') + 1);
  return words;
}

/// Makes the compiler's messages about the lines that follow name this file.
std::string line_directive(const std::string& file) {
  std::string directive = "#line 1 \"";
  for (const unsigned char byte : file) directive += fmt::format("\\{:03o}", byte);
  return directive + "\"\n";
}

}  // namespace

std::optional<Language> language_of(const fs::path& file) {
  const fs::path extension = file.extension();
  if (extension == ".c") return Language::c;
  if (extension == ".cpp" || extension == ".cc" || extension == ".cxx") return Language::cpp;
  if (extension == ".py") return Language::python;
  return std::nullopt;
}

Program build_whole_program(const Launcher& launcher, const fs::path& file, Language language) {
  files::read_file(file);  // A missing file is no fault of the solution's.
  if (language == Language::python) return {python_for(launcher, file, {operand(file)})};
  return {{compile(launcher, language, {operand(file)})}};
}

Program build_with_driver(const Launcher& launcher, const fs::path& file, Language language,
                          const Driver& driver) {
  std::string source = files::read_file(file);
  if (language == Language::python) {
    const fs::path main = launcher.folder() / "driver.py";
    files::create(main, driver.python);
    return {python_for(launcher, file, {main, file, std::to_string(kStrayStream)}), true};
  }
  // The driver follows the solution in one file, so the functions may take references as well.
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (source.starts_with(kByteOrderMark)) source.erase(0, kByteOrderMark.size());
  const fs::path joined = launcher.folder() / "joined.cpp";
  files::create(joined,
                fmt::format("{}{}\n\n#define CARDSMITH_STRAY_STREAM {}\n{}{}", line_directive(file),
                            source, kStrayStream, line_directive(kDriverName), driver.cpp));
  try {
    const fs::path headers = fs::absolute(file).parent_path();
    return {{compile(launcher, language, {"-iquote", headers, joined})}, true};
  } catch (const CompileError& error) {
    if (std::string_view(error.what()).find(kDriverName) == std::string_view::npos) throw;
    throw CompileError(
        fmt::format("The file must define {} as in the statement, and no "
                    "main.\nTo judge a whole program, compile it and name it after --.\n\n{}",
                    driver.functions, error.what()));
  }
}

}  // namespace cardsmith::judge
