// Compilers and interpreters, as the user chose them.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "judge/build.hpp"

namespace cardsmith::judge {

using Words = std::vector<std::string>;

class Tool {
 public:
  /// The environment variable may hold options too, as it may for make.
  Tool(const char* variable, const char* otherwise);

  bool has_options() const { return given_.size() > 1; }
  /// Whether one of the user's options starts in one of these ways.
  bool has_option(std::initializer_list<std::string_view> starts) const;

  /// Adds an option of ours, unless the user gave one of its kind.
  Tool& by_default(const std::string& option, std::initializer_list<std::string_view> kind);

  Words with(const Words& arguments) const;

 private:
  Words given_;
  Words defaults_;
};

/// A path that no tool takes for an option.
std::string operand(const std::filesystem::path& file);

/// It went over a limit, and so is not worth running again.
class CompilerStopped : public CompileError {
 public:
  using CompileError::CompileError;
};

/// Runs one step of a build, with no input. Throws CompileError if it fails.
Run run_step(const Launcher& launcher, const Program& step);

}  // namespace cardsmith::judge
