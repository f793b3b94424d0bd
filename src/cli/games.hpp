// The list of games, as the parser, the manual page and the completions read it.
#pragma once

#include <string_view>
#include <vector>

#include "games/list.hpp"

namespace cardsmith::cli {

inline constexpr std::string_view kProgramSummary =
    "Solves, explains, judges and plays card games, exactly";

struct Game {
  std::string_view name;
  std::string_view summary;
  std::vector<command::Command> commands;
};

inline std::vector<Game> all_games() {
  std::vector<Game> all;
  games::for_each_game([&](const auto& game) {
    all.push_back({game.name, game.summary, game.commands()});
  });
  return all;
}

}  // namespace cardsmith::cli
