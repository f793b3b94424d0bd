// From the words of a command line to a command run.
#pragma once

#include <string>
#include <vector>

namespace cardsmith::cli {

/// Runs the command that the words after the program's name ask for, or prints help. Returns the
/// exit status, having reported wrong usage itself; other errors are thrown.
int run_command_line(std::vector<std::string> words);

}  // namespace cardsmith::cli
