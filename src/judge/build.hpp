// From a solution's source file to a program.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "judge/run.hpp"

namespace cardsmith::judge {

enum class Language : std::uint8_t { c, cpp, python };

/// By the file's extension.
std::optional<Language> language_of(const std::filesystem::path& file);

/// Holds what the compiler said.
class CompileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// These use $CC, $CXX and $PYTHON if set, and write only in the launcher's folder. They throw
// CompileError, or std::system_error if the file cannot be read or the compiler cannot be run.

Program build_whole_program(const Launcher& launcher, const std::filesystem::path& file,
                            Language language);

/// The rest of the program, for a problem whose solutions define only functions.
struct Driver {
  std::string_view cpp;
  std::string_view python;
  std::string_view functions;  ///< Their names, for a message.
};

/// For C++ or Python.
Program build_with_driver(const Launcher& launcher, const std::filesystem::path& file,
                          Language language, const Driver& driver);

}  // namespace cardsmith::judge
