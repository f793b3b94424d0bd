#include "cli/parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <list>

#include "cli/games.hpp"
#include "cli/screening.hpp"
#include "command/options.hpp"
#include "command/rules_verb.hpp"
#include "command/terminal.hpp"
#include "text/error.hpp"
#include "text/spelling.hpp"

namespace cardsmith::cli {
namespace {

using namespace command;

std::string examples_text(const std::vector<std::string>& examples) {
  return fmt::format("Example{}:\n  {}", examples.size() > 1 ? "s" : "",
                     fmt::join(examples, "\n  "));
}

std::string game_footer(const Game& game) {
  const std::string rules = paragraphs_text(game.rules());
  return rules + (rules.empty() ? "" : "\n") +
         examples_text({game.commands().front().examples.front()});
}

std::string program_footer(const std::vector<Game>& games) {
  const auto is_left_out = [](const Game& game) { return !game.is_featured; };
  return fmt::format(
      "There are {} more games, such as spider. A file such as mine.toml is one too.\n{}",
      std::count_if(games.begin(), games.end(), is_left_out),
      examples_text({games.front().commands().front().examples.front()}));
}

std::string cli11_name(std::string_view name) {
  return std::string(name.substr(0, name.find("...")));
}

/// Shows an option's value and no more: an error names the options that it needs or excludes.
class HelpFormat : public CLI::Formatter {
 public:
  HelpFormat() { column_width(38); }

  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_name().empty() ? "" : ' ' + option->get_type_name();
  }
};

CLI::App* declare(CLI::App& game, const Command& command) {
  CLI::App* verb = game.add_subcommand(std::string(command.verb), std::string(command.summary));
  std::string footer;
  for (const Option& option : command.options) {
    const std::string help(option.help);
    if (option.name == kRest) {
      footer = fmt::format("  -- {:<33}{}\n\n", option.value, help);
    } else if (option.value.empty() && !option.is_operand()) {
      verb->add_flag(cli11_name(option.name), help);
    } else {
      CLI::Option* added = verb->add_option(cli11_name(option.name), CLI::callback_t(), help);
      added->type_name(std::string(option.value));
      if (option.is_house_rule) added->group("House rules");
      if (option.name.ends_with("...")) added->expected(-1)->allow_extra_args()->take_all();
    }
  }
  for (const Option& option : command.options) {
    CLI::Option* added = verb->get_option_no_throw(cli11_name(option.name));
    if (!option.needs.empty()) added->needs(verb->get_option(cli11_name(option.needs)));
    if (!option.excludes.empty()) added->excludes(verb->get_option(cli11_name(option.excludes)));
  }
  if (!command.note.empty()) footer += fmt::format("{}\n\n", command.note);
  verb->footer(footer + examples_text(command.examples));
  return verb;
}

/// Blames the first word that nothing took: those after it may be astray only because of it.
std::string stray_word_cause(const CLI::App& app) {
  std::vector<std::string> strays = app.remaining();
  std::erase(strays, kRest);
  if (strays.empty()) {
    const auto chosen = app.get_subcommands();
    return chosen.empty() ? "-- is not allowed here" : stray_word_cause(*chosen.front());
  }
  const std::string word = text::in_quotes(revealed(strays.front()));
  if (strays.front().size() > 1 && strays.front().starts_with('-')) {
    return fmt::format("there is no option {} here", word);
  }
  std::vector<std::string> names;
  for (const CLI::App* below : app.get_subcommands(nullptr)) names.push_back(below->get_name());
  if (names.empty()) return word + " is one argument too many";
  if (app.get_parent() == nullptr) {
    return fmt::format(R"({} is not a game: "cardsmith games" lists them{})", word,
                       text::likely_meant(revealed(strays.front()), {names.begin(), names.end()}));
  }
  return fmt::format("{} has no verb {}: choose from {}", app.get_name(), word,
                     fmt::join(names, ", "));
}

/// Says in `words` what CLI11 says as "FIRST requires SECOND" or "FIRST excludes SECOND".
/// But the value of an unknown option may have been taken for one of them, so that comes first.
std::string pair_cause(const CLI::App& app, const CLI::ParseError& error, std::string_view words) {
  if (app.remaining_size(true) > 0) return stray_word_cause(app);
  const std::string_view said = error.what();
  return fmt::format(fmt::runtime(words), said.substr(0, said.find(' ')),
                     said.substr(said.rfind(' ') + 1));
}

/// `named` is as much of "cardsmith GAME VERB" as was given.
int wrong_usage(std::string_view named, std::string_view cause) {
  report(fmt::format("cardsmith: {}\nRun \"{} --help\" for the usage.", cause, named));
  return kWrongUsage;
}

Arguments::Values values_of(const Command& command, const CLI::App& verb) {
  Arguments::Values values;
  for (const Option& option : command.options) {
    const CLI::Option* given = verb.get_option_no_throw(cli11_name(option.name));
    if (given == nullptr) continue;
    for (const std::string& value : given->results())
      values[option.name].push_back(revealed(value));
  }
  return values;
}

/// The command that the first words name, if they do.
struct Named {
  std::string path = "cardsmith";
  std::ptrdiff_t words = 0;
  const Command* command = nullptr;
  const CLI::App* app = nullptr;
};

/// Declares the commands below `parent`. One is named only if `is_named` holds for the parent.
void declare_all(CLI::App& parent, const std::vector<Command>& commands,
                 const std::vector<std::string>& words, bool is_named, Named& named) {
  const bool is_next = is_named && named.words < std::ssize(words);
  const std::string next = is_next ? words[named.words] : "";
  for (const Command& command : commands) {
    const CLI::App* declared = declare(parent, command);
    if (next == command.verb)
      named = {named.path + ' ' + next, named.words + 1, &command, declared};
  }
}

}  // namespace

int run_command_line(const std::vector<std::string>& typed) {
  std::vector<std::string> words(typed.begin() + 1, typed.end());
  CLI::App app(std::string(kProgramSummary), "cardsmith");
  app.set_version_flag("--version", "cardsmith " CARDSMITH_VERSION);
  app.formatter(std::make_shared<HelpFormat>());
  app.require_subcommand(0, 1);

  std::vector<Game> games = all_games();
  if (!words.empty() && is_rules_file(words[0]))
    words[0] = games.emplace_back(game_in_file(words[0])).name;
  const std::vector<Command> tools = all_tools();
  Named named;
  std::list<std::vector<Command>> declared;
  for (const Game& game : games) {
    CLI::App* parent = app.add_subcommand(std::string(game.name), game.summary());
    if (!game.is_featured) parent->group("");
    parent->footer([&game] { return game_footer(game); });
    // Declaring every game's verbs would take longer than most runs.
    if (std::find(words.begin(), words.end(), game.name) == words.end()) continue;
    if (words[0] == game.name) named = {"cardsmith " + words[0], 1};
    declare_all(*parent, declared.emplace_back(game.commands()), words, words[0] == game.name,
                named);
  }
  declare_all(app, tools, words, named.words == 0, named);
  app.footer([&] { return program_footer(games); });

  const Command* const chosen = named.command;
  try {
    Screened own;
    if (chosen != nullptr) {
      own = screened(*chosen, {words.begin() + named.words, words.end()});
      words.resize(named.words);
      words.insert(words.end(), own.words.begin(), own.words.end());
    }
    std::reverse(words.begin(), words.end());
    app.parse(words);
    if (chosen == nullptr) {
      report(app.help());
      return kWrongUsage;
    }
    Arguments::Values values = values_of(*chosen, *named.app);
    if (own.rest) values[kRest] = *own.rest;
    return chosen->run(Arguments(std::move(values), typed));
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
  } catch (const CLI::Success&) {
    print(app.help());
  } catch (const CLI::ExtrasError&) {
    return wrong_usage(named.path, stray_word_cause(app));
  } catch (const CLI::RequiresError& error) {
    return wrong_usage(named.path, pair_cause(app, error, "{} needs {}"));
  } catch (const CLI::ExcludesError& error) {
    return wrong_usage(named.path, pair_cause(app, error, "give {} or {}, not both"));
  } catch (const CLI::ParseError& error) {
    return wrong_usage(named.path, error.what());
  } catch (const UsageError& error) {
    return wrong_usage(named.path, error.what());
  }
  return kSuccess;
}

}  // namespace cardsmith::cli
