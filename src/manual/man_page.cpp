#include <fmt/format.h>

#include "cli/games.hpp"
#include "manual/manual.hpp"

namespace cardsmith::manual {
namespace {

constexpr std::string_view kPage = R"(.TH CARDSMITH 1 "" "Cardsmith {version}" "User Commands"
.SH NAME
cardsmith \- {summary}
.SH SYNOPSIS
.B cardsmith
.I GAME COMMAND
.RI [ OPTION ...]
.RI [ FILE ...]
.br
.B cardsmith check
.RI [ OPTION ...]
.RI [ FILE ...]
.SH DESCRIPTION
Only results are written to standard output.
The options under a game's "rules" command work with its other commands too.
A bad deal ends the run with its place and the cause, once the deals before it are answered.
{games}.SH "EXIT STATUS"
0 if all went well, 2 if the command line was wrong, and 1 otherwise: the input was bad, a file could not be read or written, a solution failed, or a manuscript did not pass its check.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.BR CXX ", " CC ", " PYTHON
The compilers and the Python that the judge runs.
.SH FILES
These are below the prefix that the program is installed in, such as /usr.
.TP
.I share/doc/cardsmith
The rules, the forms of input and the rest of the manual. The examples above run in this folder.
.TP
.I share/cardsmith/web/index.html
The games for a browser, if the page was built.
)";

std::string escaped(std::string_view text) {
  std::string out = "\\&";  // so that no text can start a request
  for (const char c : text) {
    if (c == '-' || c == '\\') out += '\\';
    out += c == '\\' ? 'e' : c;
  }
  return out;
}

std::string section_of(std::string_view path, const command::Command& command) {
  std::string out = fmt::format(".SS {} {}\n{}.\n", path, command.verb, escaped(command.summary));
  for (const command::Option& option : command.options) {
    // A game's house rules are the same for every verb.
    if (option.is_house_rule && command.verb != "rules") continue;
    out += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", escaped(option.name),
                       escaped(option.value), escaped(option.help));
  }
  if (!command.note.empty()) out += fmt::format(".PP\n.nf\n{}\n.fi\n", escaped(command.note));
  out += ".PP\n.EX\n";
  for (const std::string& example : command.examples) out += escaped(example) + '\n';
  return out + ".EE\n";
}

}  // namespace

std::string man_page() {
  std::string games;
  std::string others;
  for (const cli::Game& game : cli::all_games()) {
    if (!game.is_featured) {
      others += fmt::format(".TP\n.B {}\n{}.\n", escaped(game.name), escaped(game.summary()));
      continue;
    }
    games += fmt::format(".SH \"GAME: {}\"\n{}.\n", game.name, escaped(game.summary()));
    for (const std::string& rule : game.rules()) games += fmt::format(".PP\n{}\n", escaped(rule));
    for (const command::Command& command : game.commands())
      games += section_of(fmt::format("cardsmith {}", game.name), command);
  }
  games +=
      ".SH \"MORE GAMES\"\nThese have the commands and the options of klondike. So has a game that "
      "you "
      "describe in a file whose name ends in .toml.\n" +
      others + ".SH \"ALL GAMES\"\n";
  for (const command::Command& tool : cli::all_tools()) games += section_of("cardsmith", tool);
  return fmt::format(kPage, fmt::arg("version", CARDSMITH_VERSION),
                     fmt::arg("summary", cli::kProgramSummary), fmt::arg("games", games));
}

}  // namespace cardsmith::manual
