// From the words of a command line to a command run.
#pragma once

#include <string>
#include <vector>

namespace cardsmith::cli {

/// Runs the command that the words ask for, or prints help. The first word is the program's name.
/// Returns the exit status, having reported wrong usage itself; other errors are thrown.
int run_command_line(const std::vector<std::string>& typed);

}  // namespace cardsmith::cli
