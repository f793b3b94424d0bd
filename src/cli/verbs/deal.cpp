#include "cli/commands.hpp"

namespace cardsmith::cli {

std::vector<Command> deal_commands() { return {}; }

}  // namespace cardsmith::cli
