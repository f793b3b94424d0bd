#include "files/output.hpp"
#include "judge/languages/languages.hpp"
#include "judge/languages/tool.hpp"

namespace cardsmith::judge {
namespace {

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

}  // namespace

Built build_python(const Launcher& launcher, const Solution& solution) {
  const Tool python("PYTHON", "python3");
  const std::string file = operand(solution.file);
  const std::string said = run_step(launcher, {python.with({"-c", kCheckPython, file})}).output;

  Built built{{python.with({file})}};
  if (solution.driver) {
    const std::string main = launcher.new_folder() / "driver.py";
    files::create(main, solution.driver->file("include/python3/main.py"));
    built.program = {python.with({main, solution.file, std::to_string(kStrayStream)}), true};
    if (solution.file.filename() == "main.py") {
      built.doubts.emplace_back("the problem package needs the name main.py for its own file");
    }
  }
  if (!python.has_options()) built.program.words.front() = said.substr(said.rfind('\n') + 1);
  return built;
}

}  // namespace cardsmith::judge
