// Checks a command's words before CLI11 sees them, and hides the user's own text from it. CLI11
// gives a meaning to values such as "[x]" and "++", and takes "--svg=" for "--svg".
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command/command.hpp"

namespace cardsmith::cli {

inline constexpr std::string_view kRest = "--";

/// The words that follow a command's game and verb.
struct Screened {
  /// Each value and operand is hidden.
  std::vector<std::string> words;
  /// What follows "--", if the command takes that whole.
  std::optional<std::vector<std::string>> rest;
};

/// Throws UsageError for a value that is missing, empty, given twice or not wanted.
Screened screened(const command::Command& command, const std::vector<std::string>& words);

/// A word as it was typed, whether it was hidden or not.
std::string revealed(const std::string& word);

}  // namespace cardsmith::cli
