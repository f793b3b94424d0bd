#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "cli/games.hpp"
#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(Figures, EveryGameCanBeDrawnAtAnyMoveAndWithNoCaption) {
  const Shell shell;
  for (const cli::Game& game : cli::all_games()) {
    if (!game.is_featured) continue;  // their deals could take minutes
    const auto drawn = [&](const char* options) {
      const Ran ran =
          shell.run(fmt::format("cardsmith {} explain --number 3 --svg - {}", game.name, options));
      EXPECT_THAT(ran.out, ::testing::EndsWith("</svg>\n")) << game.name << ' ' << options;
      return ran.out;
    };
    const std::set<std::string> bare{drawn("--no-caption --at 0"), drawn("--no-caption --at 1"),
                                     drawn("--no-caption --at 2")};
    EXPECT_EQ(bare.size(), 3) << game.name;
    for (const std::string& svg : bare) EXPECT_THAT(svg, Not(HasSubstr("number 3</text>")));
    EXPECT_THAT(drawn("--no-caption"), Not(HasSubstr("number 3</text>")));
    EXPECT_THAT(drawn("--at 0"), HasSubstr("number 3</text>"));
    EXPECT_EQ(
        shell.run(fmt::format("cardsmith {} explain --number 3 --svg x.svg --at 999", game.name))
            .status,
        1);
  }
}

TEST(Figures, TheStartDoesNotDependOnTheSolution) {
  const Shell shell;
  for (const auto& [game, option] : {std::pair{"clock", "--rules relaxed"},
                                     {"helani", "--opponent none"},
                                     {"golf", "--rules relaxed"}}) {
    const auto picture = [&, game = game](const char* rules) {
      return shell
          .run(fmt::format("cardsmith {} explain --number 1 --svg - --at 0 --no-caption {} |"
                           "grep -v '<desc>'",
                           game, rules))
          .out;
    };
    EXPECT_THAT(picture(""), HasSubstr("<svg"));
    EXPECT_EQ(picture(""), picture(option)) << game;
  }
}

TEST(Figures, MarkOnlyTheCardsThatTheyShow) {
  const Shell shell;
  for (const std::string game : {"clock", "helani", "klondike"}) {
    const std::string draw = "cardsmith " + game + " explain --number 3 --svg - ";
    const Ran added =
        shell.run(fmt::format("diff <({0}) <({0} --mark 'AD, 10s') | grep -c '^> <rect'", draw));
    EXPECT_GE(std::stoi(added.out), 2) << game;
    EXPECT_EQ(shell.run(draw + "--mark 1X").status, 2);
  }
  const Ran hidden =
      shell.run("cardsmith klondike explain --number 3 --svg - --at 0 --backs --mark 8H");
  EXPECT_THAT(hidden.err, HasSubstr("8H cannot be marked"));
}

TEST(Figures, CanNumberTheMovesOfTheCaption) {
  EXPECT_THAT(
      Shell().run("cardsmith pyramid explain --number 3 --after KS --svg - --number-moves").out,
      HasSubstr("The best line: 2.\u00A0draw, 3.\u00A0"));
}

TEST(Figures, ShowAPlayerOnlyTheTopThreeCardsOfTheWaste) {
  const Shell shell;
  const auto names_after = [&](int draws) {
    return shell
        .run(fmt::format(
            "cardsmith klondike explain --number 3 --after 'draw*{0}' --at {0} --backs --svg - |"
            "grep -c -e 'bold.*>[0-9AJQK]*<' -e 'Waste: 12'",
            draws))
        .out;
  };
  EXPECT_EQ(names_after(1), "10\n");
  EXPECT_EQ(names_after(4), "11\n");
}

TEST(Figures, TheChartOfOddsCountsTheCardsLeft) {
  const Shell shell;
  const auto texts = [&](const std::string& odds) {
    return shell
        .run("cardsmith " + odds +
             R"( --svg - --no-caption | sed -n 's/<text.*15.*middle.*>\(.*\)<.*/\1/p' | xargs)")
        .out;
  };
  EXPECT_THAT(texts("golf odds --number 1 --count 2"),
              ::testing::StartsWith(
                  "Won 50.00% 1 0.00% 2 0.00% 3 0.00% 4 0.00% 5 0.00% 6 50.00% Cards left"));
  EXPECT_THAT(texts("klondike odds --number 12"), HasSubstr(" 36\u201338 100.00%"));
}

TEST(Figures, OddsDrawsItsChartAndStillPrints) {
  const Shell shell;
  for (const std::string odds : {"clock odds", "clock odds --rules relaxed --simulate 50 --seed 1",
                                 "pyramid odds --number 1 --count 50"}) {
    EXPECT_EQ(shell.run("cardsmith " + odds + " --svg chart.svg").out,
              shell.run("cardsmith " + odds).out);
    EXPECT_THAT(shell.read("chart.svg"), HasSubstr("%</text>")) << odds;
  }
}

}  // namespace
}  // namespace cardsmith::testing
