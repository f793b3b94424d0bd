#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/games.hpp"
#include "manual/manual.hpp"

namespace cardsmith::manual {
namespace {

// Where no words are offered, `-o default` completes file names.
constexpr std::string_view kBash = R"sh(# Completion of cardsmith for bash.
_cardsmith() {{
  local words='' typed=${{COMP_WORDS[COMP_CWORD]}} options=''
  case "$COMP_CWORD ${{COMP_WORDS[1]}} ${{COMP_WORDS[2]-}} ${{COMP_WORDS[COMP_CWORD - 1]}}" in
{}  esac
  if [[ $typed == -* ]]; then words="--help $options"; fi
  # shellcheck disable=SC2207 # the words are plain, and bash 3 has no mapfile
  COMPREPLY=($(compgen -W "$words" -- "$typed"))
}}
complete -o default -F _cardsmith cardsmith
)sh";

constexpr std::string_view kZsh = R"sh(#compdef cardsmith
local -a choices
case "$CURRENT $words[2] $words[3]" in
{}esac
)sh";

/// Fit to stand in single quotes as a description for zsh.
std::string described(std::string_view text) {
  std::string out;
  for (const char c : text) {
    if (c == '[' || c == ']') out += '\\';
    out += c == '\'' ? "'\\''" : std::string{c};
  }
  return out;
}

std::string zsh_spec(const command::Option& option) {
  const bool is_file = option.is_operand() || option.value == "FILE" || option.value == "OUT";
  std::string action = is_file ? "_files" : " ";
  if (!option.choices().empty()) action = fmt::format("({})", fmt::join(option.choices(), " "));
  if (option.is_operand())
    return fmt::format("'{}:{}:{}'", option.name.ends_with("...") ? "*" : "", option.name, action);
  const std::string value = option.value.empty() ? "" : fmt::format(":{}:{}", option.value, action);
  return fmt::format("'{}[{}]{}'", option.name, described(option.help), value);
}

/// `named` matches the words that name the command, with a space on each side.
std::string bash_cases(std::string_view named, const command::Command& command) {
  std::string cases;
  std::string options;
  for (const command::Option& option : command.options) {
    if (!option.is_operand()) options += fmt::format("{} ", option.name);
    if (option.choices().empty()) continue;
    cases += fmt::format("    *'{}{}') words='{}' ;;\n", named,
                         option.is_operand() ? command.verb : option.name,
                         fmt::join(option.choices(), " "));
  }
  return cases + fmt::format("    *'{}'*) options='{}' ;;\n", named, options);
}

/// `pattern` matches the words that name the command, of which there are so many.
std::string zsh_case(std::string_view pattern, int words, const command::Command& command) {
  std::string out = fmt::format(
      "  {0})\n    shift {1} words; (( CURRENT -= {1} ))\n    _arguments '--help[Print the usage]'",
      pattern, words);
  for (const command::Option& option : command.options) {
    // The words after "--" complete as the operands do: zsh refuses two specs for all the rest.
    if (option.name != "--") out += " \\\n      " + zsh_spec(option);
  }
  return out + " ;;\n";
}

}  // namespace

std::string bash_completion() {
  std::string games;
  std::string cases;
  for (const cli::Game& game : cli::all_games()) {
    games += fmt::format("{} ", game.name);
    std::string verbs;
    std::string verb_cases;
    for (const command::Command& command : game.commands()) {
      verbs += fmt::format("{} ", command.verb);
      verb_cases += bash_cases(fmt::format(" {} {} ", game.name, command.verb), command);
    }
    cases += fmt::format("    '2 {} '*) words='{}' ;;\n{}", game.name, verbs, verb_cases);
  }
  for (const command::Command& tool : cli::all_tools()) {
    games += fmt::format("{} ", tool.verb);
    cases += bash_cases(fmt::format(" {} ", tool.verb), tool);
  }
  return fmt::format(kBash,
                     fmt::format("    '1 '*) words='{}' options=--version ;;\n{}", games, cases));
}

std::string zsh_completion() {
  const auto menu = [](std::string_view pattern, std::string_view of, std::string_view choices) {
    return fmt::format("  '{} '*)\n    choices=({})\n    _describe {} choices ;;\n", pattern,
                       choices, of);
  };
  std::string games;
  std::string cases;
  for (const cli::Game& game : cli::all_games()) {
    games += fmt::format("\n      '{}:{}'", game.name, described(game.summary()));
    std::string verbs;
    std::string verb_cases;
    for (const command::Command& command : game.commands()) {
      verbs += fmt::format("\n      '{}:{}'", command.verb, described(command.summary));
      verb_cases += zsh_case(fmt::format("*' {} {}'", game.name, command.verb), 2, command);
    }
    cases += menu(fmt::format("3 {}", game.name), "command", verbs) + verb_cases;
  }
  for (const command::Command& tool : cli::all_tools()) {
    games += fmt::format("\n      '{}:{}'", tool.verb, described(tool.summary));
    cases += zsh_case(fmt::format("<->' {} '*", tool.verb), 1, tool);
  }
  return fmt::format(kZsh, menu("2", "game", games) + cases);
}

}  // namespace cardsmith::manual
