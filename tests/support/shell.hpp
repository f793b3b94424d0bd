// Drives the real program as its users do.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace cardsmith::testing {

struct Ran {
  int status;
  std::string out;
  std::string err;
};

/// A scratch folder that holds a copy of examples/, and a shell in it with `cardsmith` on its path.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  /// Runs a bash script with `input` as a regular file on standard input.
  Ran run(std::string_view script, std::string_view input = "") const;

  void write(const std::filesystem::path& name, std::string_view text) const;
  std::string read(const std::filesystem::path& name) const;
  std::filesystem::path folder() const { return root_ / "work"; }

 private:
  std::filesystem::path root_;
};

/// A file of the project, such as "examples/clock.txt".
std::filesystem::path project_path(const std::filesystem::path& name);
/// What it holds.
std::string project_file(const std::filesystem::path& name);

}  // namespace cardsmith::testing
