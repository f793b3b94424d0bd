#include "cli/commands.hpp"

namespace cardsmith::cli {

std::vector<Command> judge_commands() { return {}; }

}  // namespace cardsmith::cli
