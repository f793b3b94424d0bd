#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "contest/embedded.hpp"

namespace cardsmith::cli {
namespace {

int print_file(std::string_view path) {
  print(contest::embedded_file(path));
  return kSuccess;
}

}  // namespace

std::vector<Command> submission_commands() {
  return {{"clock",
           "submission",
           "Print a C++11 program that solves the problem on an online judge",
           {},
           {"cardsmith clock submission > clock.cpp"},
           [](const Arguments&) { return print_file("clock/submission.cpp"); }},
          {"helani",
           "submission",
           "Print one C++17 file that defines the contest's start_game and play_turn",
           {},
           {"cardsmith helani submission > helani.cpp"},
           [](const Arguments&) { return print_file("helani/submission.cpp"); }}};
}

}  // namespace cardsmith::cli
