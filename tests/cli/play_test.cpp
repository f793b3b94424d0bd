#include <gmock/gmock.h>

#include "support/transcript.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

Ran play(std::string_view typed, const std::string& options = "") {
  return Shell().run("cardsmith helani play examples/helani.txt " + options, typed);
}

TEST(Play, MatchesItsTranscript) { expect_transcript("play"); }

TEST(Play, AsksAgainAfterAnythingMistyped) {
  const Ran ran = play("\n\x1B[A\nh3 s10\nd10\nundo\n" + std::string(100'000, 'x') + "\n10♠\r\n9h");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("\"\uFFFD\" is not a card"));
  EXPECT_THAT(ran.err, HasSubstr("H3 is not a neighbour of D10. You may take D9 (21), DJ (2)"));
  EXPECT_THAT(ran.err, HasSubstr("D10 is already on the path"));
  EXPECT_THAT(ran.err, HasSubstr("nothing to undo"));
  EXPECT_THAT(
      ran.out,
      HasSubstr("Score: 100.00 out of 100, against an ideal cost of 67.\nYou made no mistake."));
}

TEST(Play, EndsCleanlyOnQuitOrEndOfInput) {
  for (const char* typed : {"S10\n", "S10\nQUIT\nH9\n"}) {
    const Ran ran = play(typed);
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, EndsWith("Game left unfinished: D10 S10 H10\n"));
  }
}

TEST(Play, UndoTakesBackOneRound) {
  EXPECT_THAT(play("DJ CQ undo").out, EndsWith(": D10 DJ CJ\n"));
  EXPECT_THAT(play("DJ DQ undo", "--opponent none").out, EndsWith(": D10 DJ\n"));
}

TEST(Play, ADeadEndScoresNothing) {
  const Ran ran = play("D9 C9 C8 H8 S8 S9 S10 H10 HJ", "--opponent none");
  EXPECT_THAT(ran.out, HasSubstr("A dead end: after HJ, H9 cannot be reached."));
  EXPECT_THAT(ran.out, HasSubstr("Score: 0.00 out of 100"));
}

TEST(Play, NamesANewDealSoThatItCanBePlayedAgain) {
  const Shell shell;
  const Ran first = shell.run("cardsmith helani play --max-cost 500");
  ASSERT_THAT(first.err, StartsWith("Deal number "));
  std::string options = first.err.substr(12);
  options.erase(options.find(" with"), 5);
  EXPECT_EQ(shell.run("cardsmith helani play --number " + options).out, first.out);
}

TEST(Play, NeedsOneDealThatIsNotOnStandardInput) {
  const Shell shell;
  shell.run("cat examples/helani.txt examples/helani.txt >two");
  for (const std::string rest : {"two", "-", "--nth 1", "two --nth 1 --number 1"}) {
    EXPECT_EQ(shell.run("cardsmith helani play " + rest).status, 2) << rest;
  }
  EXPECT_THAT(shell.run("cardsmith helani play two --nth 2").out, StartsWith("Deal 2\n"));
}

TEST(PatiencePlay, MatchesItsTranscript) { expect_transcript("golf-play"); }

TEST(PatiencePlay, EveryGameIsWonByTheLineThatSolvePrints) {
  for (const std::string game :
       {"golf", "tripeaks", "black-hole", "all-in-a-row", "pyramid", "freecell", "klondike"}) {
    const Ran ran =
        Shell().run("set -e; cardsmith " + game + " deal --won --number 1 > in\n" + "cardsmith " +
                    game + " solve in | tail -1 | cardsmith " + game + " play in");
    EXPECT_THAT(ran.out, HasSubstr("The game is won.\nNo move was a mistake.")) << game;
  }
}

TEST(PatiencePlay, ARefusalDoesNotSayWhereAHiddenCardIs) {
  const Ran ran = Shell().run("cardsmith golf play --number 2", "TS\n6S\nundo\n");
  EXPECT_THAT(ran.err, HasSubstr("You cannot see TS."));
  EXPECT_THAT(ran.err, HasSubstr("6S cannot go on 2S"));
  EXPECT_THAT(ran.err, HasSubstr("nothing to undo"));
}

TEST(ClockPlay, ShowsNoCardUntilItIsTurned) {
  const Ran ran =
      Shell().run("cardsmith clock play --number 12 | grep -oE '\\b[2-9ATJQK][CDHS]\\b' | sort -u",
                  "\nturn\nhint\n");
  EXPECT_EQ(ran.out, "4S\nAH\n");
}

TEST(ClockPlay, WaitsForTheDrawAndJudgesIt) {
  const std::string play = "cardsmith clock play --rules relaxed examples/clock.txt";
  const Ran best = Shell().run(play, "finish\nturn\n1\n5\nundo\n7 finish\n7 finish");
  EXPECT_THAT(best.err, HasSubstr("Type the hour of a pile to draw from."));
  EXPECT_THAT(best.err, HasSubstr("You cannot turn that pile"));
  EXPECT_THAT(Shell().run(play, "finish\n7 finish\n").out,
              HasSubstr("The draw from 7 o'clock was the best."));
}

}  // namespace
}  // namespace cardsmith::testing
