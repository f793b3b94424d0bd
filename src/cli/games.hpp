// The games and the other commands, as the parser, the manual page and the completions read it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "command/command.hpp"

namespace cardsmith::cli {

inline constexpr std::string_view kProgramSummary =
    "Solves, explains, judges and plays card games, exactly";

/// A run needs the commands and the rules of one game at most, so they are made only on request.
struct Game {
  std::string_view name;
  std::string_view title;
  std::string_view line;
  std::function<std::vector<command::Command>()> commands;
  std::string_view family = "Contest problems";
  /// Whether the top of the help names it.
  bool is_featured = true;
  /// In paragraphs, if its help shows them.
  std::function<std::vector<std::string>()> rules = [] { return std::vector<std::string>(); };

  std::string summary() const { return std::string(title) + ": " + std::string(line); }
};

std::vector<Game> all_games();

/// Its name is "FILE.toml", so that no command that is shown has a user's text in it. Throws
/// text::InputError or std::system_error.
Game game_in_file(const std::string& path);

/// The commands that belong to no one game.
std::vector<command::Command> all_tools();

}  // namespace cardsmith::cli
