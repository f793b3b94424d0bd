// What the front ends see of Clock Patience.
#pragma once

#include <string_view>
#include <vector>

#include "check/referee.hpp"
#include "command/command.hpp"
#include "games/request.hpp"

namespace cardsmith::clock {

struct Listing {
  std::string_view name = "clock";
  std::string_view title = "Clock Patience";
  std::string_view line = "play out a deck and say how far it gets";

  static std::vector<command::Command> commands();
  check::Checker checker() const;
  static games::Requests requests();
};

}  // namespace cardsmith::clock
