// What the front ends see of Helani's game.
#pragma once

#include <string_view>
#include <vector>

#include "check/referee.hpp"
#include "command/command.hpp"
#include "games/request.hpp"

namespace cardsmith::helani {

struct Listing {
  std::string_view name = "helani";
  std::string_view title = "Helani's Card Game";
  std::string_view line = "take turns to build the cheapest path between two cards";

  static std::vector<command::Command> commands();
  check::Checker checker() const;
  static games::Requests requests();
};

}  // namespace cardsmith::helani
