#include "cli/commands.hpp"

namespace cardsmith::cli {

std::vector<Command> explain_commands() { return {}; }

}  // namespace cardsmith::cli
