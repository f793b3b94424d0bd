#include "support/shell.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace cardsmith::testing {

namespace fs = std::filesystem;

namespace {

std::string contents(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace

Shell::Shell() {
  std::string pattern = fs::temp_directory_path() / "cardsmith-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
  fs::create_directory(folder());
  fs::copy(project_path("examples"), folder() / "examples", fs::copy_options::recursive);
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Ran Shell::run(std::string_view script, std::string_view input) const {
  write("../script", script);
  write("../in", input);
  const pid_t child = fork();
  if (child == 0) {
    // Whatever runs the tests may ignore some signals, and a shell could not undo that.
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    execlp("bash", "bash", "-c",
           R"(cd "$1" && PATH=$2:$PATH exec bash ../script <../in >../out 2>../err)", "bash",
           folder().c_str(), PROGRAM_FOLDER, nullptr);
    _exit(127);
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) throw std::runtime_error("cannot run bash");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"),
          read("../err")};
}

void Shell::write(const fs::path& name, std::string_view text) const {
  std::ofstream(folder() / name, std::ios::binary) << text;
}

std::string Shell::read(const fs::path& name) const { return contents(folder() / name); }

fs::path project_path(const fs::path& name) { return SOURCE_FOLDER / name; }

std::string project_file(const fs::path& name) { return contents(project_path(name)); }

}  // namespace cardsmith::testing
