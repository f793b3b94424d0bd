// `cardsmith check`.
#pragma once

#include <vector>

#include "check/referee.hpp"

namespace cardsmith::check {

/// The checkers are made only if the command is run.
command::Command check_command(Checkers (*all_checkers)());

}  // namespace cardsmith::check
