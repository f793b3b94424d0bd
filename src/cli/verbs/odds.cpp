#include "cli/commands.hpp"

namespace cardsmith::cli {

std::vector<Command> odds_commands() { return {}; }

}  // namespace cardsmith::cli
