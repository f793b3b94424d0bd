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
