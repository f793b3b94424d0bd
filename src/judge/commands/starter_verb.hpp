// What every problem's `starter` does.
#pragma once

#include <string_view>

#include "command/command.hpp"

namespace cardsmith::judge {

/// Prints one of the files that the game's package attaches.
command::Command starter_command(std::string_view game, std::string_view java_class);

}  // namespace cardsmith::judge
