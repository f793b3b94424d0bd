// The command line described for other programs.
#pragma once

#include <string>

namespace cardsmith::manual {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();

}  // namespace cardsmith::manual
