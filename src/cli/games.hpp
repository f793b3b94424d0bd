// The games and the other commands, as the parser, the manual page and the completions read it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "check/command.hpp"
#include "games/list.hpp"

namespace cardsmith::cli {

inline constexpr std::string_view kProgramSummary =
    "Solves, explains, judges and plays card games, exactly";

/// A run needs the commands and the rules of one game at most, so they are made only on request.
struct Game {
  std::string_view name;
  std::string_view summary;
  std::function<std::vector<command::Command>()> commands;
  /// In paragraphs, if the game has them.
  std::function<std::vector<std::string>()> rules = [] { return std::vector<std::string>(); };
};

inline std::vector<Game> all_games() {
  std::vector<Game> all;
  games::for_each_game([&]<class Listing>(const Listing& game) {
    all.push_back({game.name, game.summary, [&game] { return game.commands(); }});
    if constexpr (std::is_same_v<Listing, patience::Listing>)
      all.back().rules = [&game] { return game.plain_rules(game.usual()); };
  });
  return all;
}

inline std::vector<check::Checker> all_checkers() {
  std::vector<check::Checker> all;
  games::for_each_game([&](const auto& game) { all.push_back(game.checker()); });
  return all;
}

/// The commands that belong to no one game.
inline std::vector<command::Command> all_tools() { return {check::check_command(all_checkers)}; }

}  // namespace cardsmith::cli
