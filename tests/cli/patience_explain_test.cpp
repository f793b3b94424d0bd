#include <gmock/gmock.h>

#include "support/transcript.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::testing {
namespace {

TEST(PatienceExplain, MatchesItsTranscripts) {
  for (const char* name : {"golf-after", "pyramid"}) expect_transcript(name);
}

TEST(PatienceExplain, JsonHoldsTheAnswerTheOptionsAndTheMistake) {
  const Shell shell;
  const std::string rest = " --json --number 2 --after 'draw draw draw draw draw'";
  text::Json story = text::parse_json(shell.run("cardsmith golf explain" + rest).out);
  EXPECT_EQ(story["mistake"].dump(), R"({"move":5,"taken":"draw","better":"AH","luck":false})");
  EXPECT_EQ(story["chances"]["other"]["move"], "AH");
  EXPECT_GT(story["costliest"]["other"]["chance"], story["costliest"]["taken"]["chance"]);
  EXPECT_EQ(story["options"].dump(), R"([{"move":"4H","result":"lost","left":2},)"
                                     R"({"move":"draw","result":"lost","left":10}])");
  EXPECT_EQ(story["sound"], 4);
  for (const char* field : {"mistake", "options", "sound", "chances", "costliest"})
    story.erase(field);
  EXPECT_EQ(story, text::parse_json(shell.run("cardsmith golf solve" + rest).out));
}

TEST(PatienceExplain, ListsMovesThatChangeNothingOnlyAsJson) {
  const Shell shell;
  const std::string explain = "cardsmith freecell explain --number 1 --after 6S-cell";
  EXPECT_THAT(shell.run(explain + " --json").out, ::testing::HasSubstr(R"({"move":"6S-cell",)"));
  EXPECT_EQ(shell.run(explain + " | grep -c '^[ *] 6S-cell'").out, "0\n");
}

TEST(PatienceExplain, IsTheSameForAnyNumberOfThreads) {
  const std::string explain = "cardsmith klondike explain --number 3 --after draw --jobs ";
  EXPECT_EQ(Shell().run(explain + "1").out, Shell().run(explain + "5").out);
}

}  // namespace
}  // namespace cardsmith::testing
