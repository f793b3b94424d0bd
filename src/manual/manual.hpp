// The documents that are made from the commands and the listings.
#pragma once

#include <string>

namespace cardsmith::manual {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
/// What docs/games.md must hold.
std::string games_page();

}  // namespace cardsmith::manual
