#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/transcript.hpp"

namespace cardsmith::testing {
namespace {

using Json = nlohmann::json;

Json odds(const std::string& options) {
  return Json::parse(Shell().run("cardsmith clock odds --json " + options).out);
}

TEST(Odds, MatchesItsTranscripts) {
  for (const char* name : {"odds", "odds-relaxed"}) expect_transcript(name);
}

TEST(Odds, GivesExactFractionsAsJson) {
  const Json classic = odds("");
  EXPECT_EQ(classic.at("win"), "1/13");
  EXPECT_EQ(classic.at("exposed").size(), 49);
  EXPECT_EQ(classic.at("exposed").at("4"), "1/270725");
  EXPECT_EQ(odds("--rules relaxed").dump(),
            R"({"game":"clock","rules":{"rules":"relaxed"},"seed":null,)"
            R"("win":"418340488974691403951/1119099404311054366200"})");
}

TEST(Odds, ASimulationCountsEveryDeckAndLandsNearTheTruth) {
  const Json classic = odds("--simulate 100000 --seed 0").at("simulation");
  int decks = 0;
  for (const Json& seen : classic.at("exposed")) decks += seen.at("count").get<int>();
  EXPECT_EQ(decks, 100'000);
  EXPECT_NEAR(classic.at("win").at("rate").get<double>(), 1.0 / 13, 0.004);
  EXPECT_LT(classic.at("win").at("low"), classic.at("win").at("rate"));
  EXPECT_GT(classic.at("win").at("high"), classic.at("win").at("rate"));

  const Json relaxed = odds("--simulate 50000 --seed 0 --rules relaxed").at("simulation");
  EXPECT_NEAR(relaxed.at("win").at("rate").get<double>(), 0.3738, 0.01);
  EXPECT_NEAR(relaxed.at("best_draw_win").at("rate").get<double>(), 0.43, 0.015);
}

TEST(Odds, TheNamedSeedRepeatsARunOnAnyNumberOfThreads) {
  const Shell shell;
  const std::string command = "cardsmith clock odds --simulate 200000";
  const Ran first = shell.run(command + " --jobs 1");
  ASSERT_THAT(first.err, ::testing::StartsWith("Seed "));
  EXPECT_EQ(shell.run(command + " --jobs 3 --seed " + first.err.substr(5)).out, first.out);
}

TEST(Odds, RefusesSenselessOptions) {
  for (const std::string options :
       {"--seed 1", "--simulate 0", "--simulate 1 --seed -1", "--jobs 0"}) {
    EXPECT_EQ(Shell().run("cardsmith clock odds " + options).status, 2) << options;
  }
}

}  // namespace
}  // namespace cardsmith::testing
