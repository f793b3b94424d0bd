// Holds the manual and the help to what the program does.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>
#include <sstream>

#include "cli/games.hpp"
#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

/// The README, and every page that it links to.
std::vector<std::string> pages() {
  std::vector<std::string> all{"README.md"};
  const std::string readme = project_file("README.md");
  const std::regex link(R"(\| \[[^\]]+\]\(([^)]+\.md)\))");
  for (auto at = std::sregex_iterator(readme.begin(), readme.end(), link);
       at != std::sregex_iterator(); ++at) {
    all.push_back((*at)[1]);
  }
  return all;
}

/// The lines of the page's shell blocks that run the program. CI runs the others as its own steps.
std::vector<std::string> commands_in(const std::string& page) {
  std::vector<std::string> commands;
  std::istringstream lines(project_file(page));
  bool in_block = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) in_block = line == "```sh";
    if (in_block && line.find("cardsmith ") != std::string::npos) commands.push_back(line);
  }
  return commands;
}

void expect_to_run(const std::string& command) {
  const Ran ran = Shell().run(
      "set -eo pipefail; ln -s \"$(dirname \"$(command -v cardsmith)\")\" build\n" + command);
  EXPECT_EQ(ran.status, 0) << command << '\n' << ran.err;
}

TEST(Manual, EveryCommandShownRuns) {
  int count = 0;
  for (const std::string& page : pages()) {
    for (const std::string& command : commands_in(page)) expect_to_run(command), ++count;
  }
  EXPECT_GT(count, 20);
}

TEST(Manual, ShowsTheLibraryExamplesThatAreCompiled) {
  for (const char* example : {"examples/library/clock.cpp", "examples/library/helani.cpp"}) {
    EXPECT_THAT(project_file("docs/library.md"), ::testing::HasSubstr(project_file(example)));
  }
}

TEST(Help, EveryCommandHasExamplesThatRun) {
  const Shell shell;
  std::size_t verbs = 0;
  std::size_t listed = 0;
  for (const cli::Game& listing : cli::all_games()) {
    const std::string game(listing.name);
    listed += listing.commands.size();
    std::istringstream names(
        shell
            .run("cardsmith " + game +
                 R"( --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p')")
            .out);
    for (std::string verb; names >> verb; ++verbs) {
      const std::string command = fmt::format("cardsmith {} {}", game, verb);
      std::istringstream examples(
          shell.run(fmt::format("{0} --help | grep '^  {0}'", command)).out);
      EXPECT_NE(examples.str(), "") << command;
      for (std::string example; std::getline(examples, example);) expect_to_run(example);
    }
  }
  EXPECT_EQ(verbs, listed);
}

}  // namespace
}  // namespace cardsmith::testing
