// Every command. A verb's file under verbs/ holds its command for each game that has it.
#pragma once

#include <array>
#include <vector>

#include "cli/command.hpp"

namespace cardsmith::cli {

inline constexpr std::string_view kProgramSummary =
    "Solves, explains, judges and plays Clock Patience and Helani's Card Game, exactly";

struct GameName {
  std::string_view name;
  std::string_view summary;
};

inline constexpr std::array kGames{
    GameName{"clock", "Clock Patience: play out a deck and say how far it gets"},
    GameName{"helani", "Helani's Card Game: the cheapest path between two cards, turn about"}};

std::vector<Command> solve_commands();
std::vector<Command> explain_commands();
std::vector<Command> play_commands();
std::vector<Command> deal_commands();
std::vector<Command> odds_commands();
std::vector<Command> judge_commands();
std::vector<Command> submission_commands();
std::vector<Command> package_commands();

/// One game's commands, in the order that the help lists them.
inline std::vector<Command> commands_of(const GameName& game) {
  std::vector<Command> all;
  for (const auto verb : {solve_commands, explain_commands, play_commands, deal_commands,
                          odds_commands, judge_commands, submission_commands, package_commands}) {
    for (const Command& command : verb()) {
      if (command.game == game.name) all.push_back(command);
    }
  }
  return all;
}

}  // namespace cardsmith::cli
