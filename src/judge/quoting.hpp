// Keeps other people's text from acting on a terminal or a shell.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cardsmith::judge {

/// Valid UTF-8 for one line, with each control character but the tab spelt as \xNN.
std::string escaped(std::string_view bytes);

/// Each line escaped, four spaces in, and ended.
std::string indented(std::string_view lines);

/// What to type into a POSIX shell to run exactly these words.
std::string shell_command(const std::vector<std::string>& words);

}  // namespace cardsmith::judge
