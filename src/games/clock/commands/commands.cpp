#include "games/clock/commands/commands.hpp"

#include "games/clock/listing.hpp"

namespace cardsmith::clock {

std::vector<command::Command> Listing::commands() {
  return {solve_command(), explain_command(),    deal_command(),   odds_command(),
          judge_command(), submission_command(), package_command()};
}

}  // namespace cardsmith::clock
