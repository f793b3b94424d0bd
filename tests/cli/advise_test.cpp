#include <gmock/gmock.h>

#include "support/transcript.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::HasSubstr;

// Their figures also show when a change, a compiler or a processor has moved the answers.
TEST(LongAdvise, MatchesItsTranscripts) {
  for (const char* name : {"advise", "companion"}) expect_transcript(name);
}

TEST(LongAdvise, IsTheSameForANumberAWholeBoardAndASeenOne) {
  for (const std::string game : {"golf", "spider"}) {
    const Ran ran = Shell().run("set -e; g='cardsmith " + game + R"(' a='--number 4 --after draw'
      { $g deal $a; $g deal $a --seen; } | $g advise --json; $g advise $a --json | sed 's/,"number":"4"//')");
    const std::string line = ran.out.substr(0, ran.out.find('\n') + 1);
    EXPECT_THAT(line, HasSubstr(R"("options":[{"move":)"));
    EXPECT_EQ(ran.out, line + line + line) << ran.err;
  }
}

TEST(LongAdvise, PlaysTheGamesThatFairOddsCount) {
  const Shell shell;
  const std::string deals = " --number 1 --count 12 --seed 3 --json";
  const text::Json odds = text::parse_json(shell.run("cardsmith pyramid odds --fair" + deals).out);
  const std::string won =
      shell.run("cardsmith pyramid advise --to-end" + deals + " | grep -c 'won.:true'").out;
  EXPECT_EQ(odds["won"], std::stoi(won));
  EXPECT_EQ(odds["fair"], true);
  EXPECT_EQ(shell.run("cardsmith pyramid odds" + deals).status, 2);
}

TEST(Advise, SaysWhatABoardLacks) {
  const Shell shell;
  shell.run("cardsmith golf deal --number 1 --seen > in");
  for (const auto& [command, words] :
       {std::pair{"solve in", "advise and play take"},
        {"explain in", "advise and play take"},
        {"grade in", "advise and play take"},
        {"advise in --to-end", "in board 1 of in, --to-end needs every card"},
        {"advise in --after draw", "move 1: it turns up a card that the board does not name"},
        {"advise <(sed 's/: TH/: ?/' in)", "a card that is in view is unknown (Foundation)"},
        {"advise <(sed '1s/.*/Talon: ?*1O/' in)", "write ?? for an unknown one"},
        {"advise <(sed '1s/?? //' in)", "1 card cannot be found"}}) {
    const Ran ran = shell.run(std::string("cardsmith golf ") + command);
    EXPECT_EQ(ran.status, 1) << command;
    EXPECT_THAT(ran.err, HasSubstr(words));
  }
}

TEST(LongAdvise, WhatItPrintsIsReadBack) {
  const Shell shell;
  for (const std::string game : {"golf", "canfield"}) {
    const Ran ran = shell.run("g='cardsmith " + game + R"( advise'
      $g --number 1 --after draw > first; cat first first | $g | cmp - <(cat first first))");
    EXPECT_EQ(ran.out + ran.err, "") << game;
  }
  const Ran story = shell.run(
      "cardsmith golf explain --number 2 --after 'draw draw draw draw draw' | cardsmith golf solve "
      "| grep -c lost");
  EXPECT_EQ(story.out, "1\n");
}

TEST(LongAdvise, ACompanionWinsWhenItIsToldTheCards) {
  const Ran ran = Shell().run(R"sh(set -e; g='cardsmith golf'
    n=$($g advise --to-end --number 1 --count 12 --json | jq -s 'map(.won) | index(true) + 1')
    $g deal --number $n --seen > in
    set -- $($g deal --number $n | sed -n 's/Talon: //p')
    for move in $($g advise --to-end --number $n | tail -1); do
      if [ $move = draw ]; then echo -n "draw $1 "; shift; else echo -n "$move "; fi
    done | $g play in)sh");
  EXPECT_THAT(ran.out, HasSubstr("The game is won.")) << ran.err;
}

TEST(Companion, SaysWhenTheGameIsLost) {
  const Shell shell;
  shell.write("in", "Talon: <?*1>\nFoundations: 8C\nGone:\nKH 2D\n-\n-\n-\n-\n-\n-\n");
  EXPECT_THAT(shell.run("cardsmith golf play in", "ok 5C").out, HasSubstr("The game is lost"));
}

TEST(PatiencePlay, UndoAndRedoTakeACount) {
  const Ran ran = Shell().run("cardsmith black-hole play --number 1",
                              "2H 3D\nundo 2\nredo 2\nredo\nundo 9\n2H\nredo\n");
  EXPECT_THAT(ran.err,
              ::testing::ContainsRegex("nothing to redo.*nothing to undo.*nothing to redo"));
  EXPECT_THAT(ran.out, HasSubstr("Your moves: 2H\n"));
  // In the standard notation, a number may be a move.
  EXPECT_THAT(Shell().run("cardsmith freecell play --number 1", "3a 1b undo 32").out,
              HasSubstr("Your moves: 2H-cell 8D-9C\n"));
}

TEST(LongAdvise, DealsOfOneGradeHaveThatGrade) {
  const Ran ran = Shell().run(
      "cardsmith tripeaks deal --difficulty hard --number 1 --count 4 | cardsmith tripeaks grade");
  EXPECT_THAT(ran.out, ::testing::MatchesRegex("(hard: [^\n]*\n){4}"));
}

}  // namespace
}  // namespace cardsmith::testing
