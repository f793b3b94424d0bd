// From a solution's source file to a program.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "judge/run.hpp"

namespace cardsmith::judge {

enum class Language : std::uint8_t { c, cpp, python, java };

/// By the file's extension, in any case. `.C` is C++, as compilers have it.
std::optional<Language> language_of(const std::filesystem::path& file);

/// Holds what the compiler said.
class CompileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The rest of the program, for a problem whose solutions define only functions. It is the one in
/// the game's package. Given no input, it only looks for the functions.
struct Driver {
  std::string_view game;
  std::string_view functions;  ///< Their names, for a message.

  /// A file of the game's contest folder.
  std::string_view file(std::string_view path) const;
};

struct Solution {
  std::filesystem::path file;
  Language language;
  /// Nothing for a whole program. There is none for C.
  std::optional<Driver> driver;
  Limits limits;
};

struct Built {
  Program program;
  std::string warnings = {};  ///< The compiler's.
  /// Why a contest's judge may refuse what builds here.
  std::vector<std::string> doubts = {};
};

/// Uses $CC, $CXX, $PYTHON and $JAVA if set, and writes only in the launcher's folder. Throws
/// CompileError, or std::system_error if the file cannot be read or the compiler cannot be run.
Built build(const Launcher& launcher, const Solution& solution);

}  // namespace cardsmith::judge
