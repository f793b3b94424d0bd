#include "cli/commands.hpp"

namespace cardsmith::cli {

std::vector<Command> play_commands() { return {}; }

}  // namespace cardsmith::cli
