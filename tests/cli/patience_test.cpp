#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/shell.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(PatienceSolve, PrintsTheVerdictAndThenTheMoves) {
  const Ran ran = Shell().run(R"(cardsmith black-hole solve --number 1
      { echo 'A "hard" one'; cardsmith black-hole deal --number 1; } | cardsmith black-hole solve --json)");
  EXPECT_THAT(ran.out, ::testing::MatchesRegex(R"(lost 48
2. 3D ..
\{"result":"lost","left":48,"moves":\["2.","3D",".."\],"label":"A \\"hard\\" one"\}
)"));
}

TEST(PatienceSolve, GoesOnAfterTheMovesGiven) {
  const Ran ran = Shell().run(R"sh(line=$(cardsmith tripeaks solve --number 1 | tail -1)
      cardsmith tripeaks solve --number 1 --after "${line% *}"
      cardsmith tripeaks solve --number 1 --after "$line" --json
      cardsmith golf solve --number 1 --after "$(yes draw | head -16)"
      cardsmith golf solve --number 1 --after '' | head -1)sh");
  EXPECT_THAT(ran.out, ::testing::MatchesRegex(R"(won
..
\{"result":"won","left":0,"moves":\[\],"number":"1"\}
lost 34
7S
lost 6
)"));
}

TEST(PatienceSolve, NamesTheDealOfAnIllegalMoveAndKeepsEarlierAnswers) {
  const Shell shell;
  const std::string after = " --after 'draw draw 3S' --json";
  const std::string cause = "move 3: 3S ";
  const Ran numbered = shell.run("cardsmith golf solve --number 1 --count 50" + after);
  EXPECT_EQ(numbered.status, 1);
  EXPECT_THAT(numbered.out, ::testing::MatchesRegex("\\{\"result\":\"lost\",\"left\":6,[^\n]*\n"));
  EXPECT_THAT(numbered.err, StartsWith("cardsmith: --after, deal 2, " + cause));
  const Ran filed =
      shell.run("cardsmith golf deal --number 1 --count 50 > in; cardsmith golf solve in" + after);
  EXPECT_EQ(filed.out, numbered.out.substr(0, numbered.out.find(",\"number\"")) + "}\n");
  EXPECT_THAT(filed.err, StartsWith("cardsmith: --after, board 2 of in, " + cause));
}

TEST(PatienceSolve, AnswersABoardBeforeItWaitsForTheNext) {
  const Ran ran = Shell().run(R"sh(coproc cardsmith black-hole solve
      echo "$(cardsmith black-hole deal --number 1 | tail -n +2)" >&"${COPROC[1]}"
      read -r -t 20 verdict <&"${COPROC[0]}"; echo "$verdict")sh");
  EXPECT_EQ(ran.out, "lost 48\n");
}

TEST(PatienceSolve, SaysWhenItGaveUpAndWhy) {
  const Shell shell;
  for (const auto& [limit, value] : {std::pair{"--effort", " 1"}, {"--memory-limit", " 32"}}) {
    const Ran ran =
        shell.run(std::string("cardsmith black-hole solve --json --number 2563 ") + limit + value);
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out, "{\"result\":\"lost\",\"left\":null,\"moves\":[],\"number\":\"2563\"}\n");
    EXPECT_EQ(ran.err,
              std::string("cardsmith: the search gave up on 1 deal; try a higher ") + limit + '\n');
  }
  EXPECT_EQ(shell.run("cardsmith black-hole solve --number 17600 --effort 1").out, "unknown\n\n");
}

TEST(PatienceSolve, CountsTheCardsThatALostGameLeavesIfAsked) {
  const Ran ran = Shell().run(R"sh(cardsmith klondike solve --number 12 | head -1
      cardsmith klondike solve --number 12 --fewest-left > answer; head -1 answer
      printf '```cardsmith klondike\nNumber: 12\nEnds: lost 38\nMoves: %s\n```' "$(tail -1 answer)" | cardsmith check
      cardsmith klondike explain --number 12 --fewest-left | grep -e '^This deal' -e '^The best')sh");
  EXPECT_EQ(ran.out, R"(lost
lost 38
1 example: 1 right, 0 wrong, 0 undecided, 0 unreadable
This deal cannot be won. Best play leaves 38 cards.
The best line:
)");
}

TEST(PatienceDeal, KeepsOnlyWonOrLostDeals) {
  const Shell shell;
  for (const std::string verdict : {"won", "lost"}) {
    const Ran ran =
        shell.run("cardsmith pyramid deal --passes 2 --number 1 --count 3 --" + verdict +
                  " | tee in | cardsmith pyramid solve --passes 2 | grep -c ^" + verdict +
                  "; grep -c '^$' in");
    EXPECT_EQ(ran.out, "3\n2\n");
    EXPECT_THAT(ran.err, StartsWith("Deal number "));
  }
  EXPECT_EQ(shell.run("cardsmith golf deal --won --lost").status, 2);
}

TEST(PatienceDeal, PrintsAPositionThatEveryVerbReads) {
  const Ran ran = Shell().run(
      R"sh(for game in $(cardsmith --help | grep -oE '^  (golf|tri|black|all|pyr|free|klon)\S*'); do
      moves=$(cardsmith $game solve --number 5 | tail -n 1 | cut -d ' ' -f 1-20)
      cardsmith $game deal --number 5 --after "$moves" > board
      cardsmith $game explain board --svg figure.svg > /dev/null
      cardsmith $game explain board > explained
      echo quit | cardsmith $game play board > /dev/null
      cat explained explained board | cardsmith $game solve --json  |
        jq -c '[.result, .moves]' | uniq -c | cut -c 1-14
      (echo '```cardsmith' $game; cat board; echo 'Best: won'; echo '```') >> book.md
    done | uniq -c; cardsmith check book.md)sh");
  EXPECT_THAT(ran.out, StartsWith("      7       3 [\"won\"\n7 examples: 7 right"));
  EXPECT_EQ(ran.err, "");
}

TEST(PatienceSolve, NamesTheGameThatABoardIsOf) {
  for (const auto& [from, to, title] : {std::tuple{"golf", "tripeaks", "Golf"},
                                        {"klondike", "golf", "Klondike"},
                                        {"freecell", "all-in-a-row", "FreeCell"},
                                        {"tripeaks", "klondike", "TriPeaks"},
                                        {"klondike", "pyramid", "Klondike"}}) {
    const Ran ran =
        Shell().run(fmt::format("cardsmith {} deal --number 4 | cardsmith {} solve", from, to));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr(fmt::format("which looks like {},", title)));
  }
}

TEST(PatienceSolve, TakesGroupedDigitsAndNamesAnUnknownOption) {
  const Shell shell;
  const std::string million = shell.run("cardsmith golf deal --number 1000000").out;
  for (const std::string typed :
       {"1,000,000", "10,00,000", "1.000.000", "1_000_000", "'1 000 000'"})
    EXPECT_EQ(shell.run("cardsmith golf deal --number " + typed).out, million) << typed;
  EXPECT_EQ(shell.run("cardsmith golf deal --number 1,2").status, 2);
  EXPECT_THAT(shell.run("cardsmith klondike solve --number 1 --bogus 3").err,
              HasSubstr("there is no option \"--bogus\""));
}

TEST(PatienceOdds, GivesCountsAndAnInterval) {
  EXPECT_EQ(Shell().run("cardsmith tripeaks odds --number 1 --count 100").out,
            R"(Deals 1 to 100, played perfectly with every card known:
  won     100  100.00%
  lost      0    0.00%
  unknown   0    0.00%
The chance that a deal can be won is from 96.30% to 100.00%, with 95% confidence.
)");
}

TEST(PatienceOdds, AnUnknownDealWidensTheIntervalBothWays) {
  const text::Json odds = text::parse_json(
      Shell().run("cardsmith black-hole odds --number 17600 --effort 1 --json").out);
  EXPECT_EQ(odds["unknown"], 1);
  EXPECT_NEAR(odds["low"], 0, 1e-9);
  EXPECT_NEAR(odds["high"], 1, 1e-9);
}

TEST(PatienceOdds, ASimulationDependsOnItsSeedAlone) {
  const Shell shell;
  const auto odds = [&](const std::string& more) {
    return shell.run("cardsmith pyramid odds --json --simulate 300 " + more);
  };
  const Ran unseeded = odds("");
  ASSERT_THAT(unseeded.err, StartsWith("Seed "));
  EXPECT_EQ(odds("--jobs 3 --seed " + unseeded.err.substr(5)).out, unseeded.out);
  EXPECT_NE(odds("--seed 1").out, odds("--seed 2").out);
}

}  // namespace
}  // namespace cardsmith::testing
