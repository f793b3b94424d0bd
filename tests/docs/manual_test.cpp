// Holds the manual and the help to what the program does.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>
#include <sstream>

#include "cli/games.hpp"
#include "support/forms.hpp"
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

/// The page's shell blocks that run the program. CI runs the others as its own steps.
std::vector<std::string> scripts_in(const std::string& page) {
  std::vector<std::string> scripts;
  std::istringstream lines(project_file(page));
  bool in_block = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      in_block = line == "```sh";
      scripts.emplace_back();
    } else if (in_block) {
      scripts.back() += line + '\n';
    }
  }
  std::erase_if(scripts, [](const std::string& script) {
    return script.find("cardsmith ") == std::string::npos;
  });
  return scripts;
}

void expect_to_run(const std::string& command) {
  const Ran ran = Shell().run(
      "set -eo pipefail; ln -s \"$(dirname \"$(command -v cardsmith)\")\" build\n" + command);
  EXPECT_EQ(ran.status, 0) << command << '\n' << ran.err;
}

TEST(Manual, EveryCommandShownRuns) {
  int count = 0;
  for (const std::string& page : pages()) {
    for (const std::string& script : scripts_in(page)) expect_to_run(script), ++count;
  }
  EXPECT_GT(count, 15);
}

TEST(Manual, TheStudyOnManyMachinesAddsUpEvenIfItIsRunAgain) {
  const Shell shell;
  const std::string recipe = scripts_in("docs/patience-commands.md").back();
  const std::string whole =
      shell.run("cardsmith black-hole odds --number 1 --count 400 --json").out;
  const std::string counts = whole.substr(0, whole.find(R"(,"low")")) + "}\n";
  EXPECT_THAT(counts, ::testing::StartsWith(R"({"deals":400,)"));
  EXPECT_EQ(shell.run(recipe).out, counts);
  EXPECT_EQ(shell.run(recipe).out, counts);
  const std::string other = shell.run("cardsmith pyramid odds --number 1 --count 400 --json").out;
  EXPECT_EQ(shell.run(replaced(recipe, "black-hole", "pyramid")).out,
            other.substr(0, other.find(R"(,"low")")) + "}\n");
}

TEST(Manual, ShowsTheLibraryExamplesThatAreCompiled) {
  for (const char* example : {"examples/library/clock.cpp", "examples/library/helani.cpp",
                              "examples/library/golf.cpp", "examples/library/puzzle.cpp",
                              "examples/library/own_game.cpp", "examples/library/advice.cpp"}) {
    EXPECT_THAT(project_file("docs/library.md"), ::testing::HasSubstr(project_file(example)));
  }
}

TEST(Manual, ThePageOfGamesIsWhatTheListingsSay) {
  EXPECT_EQ(
      project_file("docs/games.md"),
      Shell().run(R"sh(cat "$(dirname "$(command -v cardsmith)")/src/manual/games.md")sh").out)
      << "run `make docs`";
}

TEST(Manual, EveryExampleOfAGameIsRight) {
  const Shell shell;
  std::string manual;
  for (const std::string& page : pages()) manual += project_file(page);
  const Ran ran = shell.run("mkdir docs && cd docs && cardsmith check", manual);
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}

void expect_examples_to_run(const std::string& command) {
  std::istringstream examples(Shell().run(fmt::format("{0} --help | grep '^  {0}'", command)).out);
  EXPECT_NE(examples.str(), "") << command;
  for (std::string example; std::getline(examples, example);) expect_to_run(example);
}

TEST(Help, EveryCommandHasExamplesThatRun) {
  const Shell shell;
  for (const command::Command& tool : cli::all_tools())
    expect_examples_to_run(fmt::format("cardsmith {}", tool.verb));
  std::size_t verbs = 0;
  std::size_t listed = 0;
  for (const cli::Game& listing : cli::all_games()) {
    if (!listing.is_featured) continue;  // the same examples, but they could take minutes
    const std::string game(listing.name);
    listed += listing.commands().size();
    std::istringstream names(
        shell
            .run("cardsmith " + game +
                 R"( --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p')")
            .out);
    for (std::string verb; names >> verb; ++verbs)
      expect_examples_to_run(fmt::format("cardsmith {} {}", game, verb));
  }
  EXPECT_EQ(verbs, listed);
}

}  // namespace
}  // namespace cardsmith::testing
