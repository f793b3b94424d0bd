#include "cli/commands.hpp"

namespace cardsmith::cli {

std::vector<Command> package_commands() { return {}; }

}  // namespace cardsmith::cli
