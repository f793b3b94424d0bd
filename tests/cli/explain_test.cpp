#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "support/transcript.hpp"

namespace cardsmith::testing {
namespace {

using Json = nlohmann::json;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::vector<Json> objects(const Ran& ran) {
  EXPECT_EQ(ran.status, 0) << ran.err;
  std::vector<Json> all;
  std::istringstream lines(ran.out);
  for (std::string line; std::getline(lines, line);) all.push_back(Json::parse(line));
  return all;
}

std::string two_deals() {
  const std::string deal = project_file("examples/helani.txt");
  return deal + "Page <12> & on\n" + deal;
}

TEST(Explain, MatchesItsTranscripts) {
  for (const char* name :
       {"clock-lost", "clock-won", "clock-relaxed", "helani", "helani-after", "helani-ties"}) {
    expect_transcript(name);
  }
}

TEST(Explain, DrawsTheDiagramsInTheDocs) {
  for (const std::string game : {"clock", "helani", "golf"}) {
    EXPECT_EQ(Shell().run("cardsmith " + game + " explain --svg - examples/" + game + ".txt").out,
              project_file("docs/images/" + game + ".svg"));
  }
}

TEST(Explain, ClockJsonHoldsTheAnswerAndTheTrace) {
  const Json deck =
      objects(Shell().run("cardsmith clock explain --json --rules relaxed examples/clock.txt"))
          .at(0);
  EXPECT_EQ(deck.at("exposed"), 51);
  EXPECT_EQ(deck.at("draw"), "7");
  EXPECT_EQ(deck.at("classic_moves"), 44);
  EXPECT_EQ(deck.at("moves").at(44).dump(), R"({"card":"8H","from":"7"})");
  EXPECT_EQ(deck.at("piles").at("K").dump(), R"(["TS","9D","6D","AS"])");
  EXPECT_EQ(deck.at("face_down").at("5").dump(), R"(["5C"])");
  EXPECT_EQ(deck.at("loops").dump(), R"([["5"],["7"]])");
  EXPECT_EQ(deck.at("draws").size(), 7);
}

TEST(Explain, HoldsEveryFieldThatClockSolvePrints) {
  const Shell shell;
  for (const std::string options :
       {"--number 12", "--number 12 --rules relaxed", "--rules relaxed examples/clock.txt"}) {
    const Json story = objects(shell.run("cardsmith clock explain --json " + options)).at(0);
    Json merged = story;
    merged.update(objects(shell.run("cardsmith clock solve --json " + options)).at(0));
    EXPECT_EQ(merged, story) << options;
  }
}

TEST(Explain, TakesThePathThatSolvePrints) {
  const Shell shell;
  for (const std::string options :
       {"--number 1", "--number 2 --count-start", "--number 3 --max-cost 40 --allow-ties"}) {
    const Json answer = objects(shell.run("cardsmith helani solve --json " + options)).at(0);
    Json path = Json::array({answer.at("path").at(0)});
    for (const Json& turn : objects(shell.run("cardsmith helani explain --json " + options))) {
      path.push_back(turn.at("taken"));
      const Json taken{
          {"card", path.back()}, {"cost", answer.at("cost")}, {"cards", answer.at("cards")}};
      EXPECT_THAT(turn.at("picks").get<std::vector<Json>>(), ::testing::Contains(taken));
    }
    EXPECT_EQ(path, answer.at("path")) << options;
  }
}

TEST(Explain, StartsAfterAHistoryInAnySpelling) {
  const auto turns = objects(
      Shell().run("cardsmith helani explain --json --after 'td, 10♠ h10' examples/helani.txt"));
  ASSERT_EQ(turns.size(), 1);
  EXPECT_EQ(turns[0].at("taken"), "H9");
  EXPECT_EQ(turns[0].at("step"), 3);
}

TEST(Explain, GivesNullTotalsForALostGame) {
  const auto turns =
      objects(Shell().run("cardsmith helani explain --json --opponent none --after 'D9 D8 C8 H8 S8 "
                          "S9 S10 H10 C10' examples/helani.txt"));
  EXPECT_EQ(turns.at(0).at("picks").dump(),
            R"([{"card":"C9","cards":12,"cost":445},{"card":"CJ","cards":null,"cost":null}])");
}

TEST(Explain, RefusesAnImpossibleHistory) {
  const Shell shell;
  for (const auto& [history, reason] : std::vector<std::pair<std::string, std::string>>{
           {"S10 X", "pick 2: \"X\" is not a card"},
           {"H3", "pick 1: H3 is not a neighbour of D10"},
           {"S10 SJ", "pick 2: Helani would take H10 after S10, not SJ"},
           {"S10 H10 S10", "pick 3: S10 is already on the path"},
           {"S10 H10 H9 H8", "pick 4: H8 comes after the end card"}}) {
    const Ran ran =
        shell.run("cardsmith helani explain examples/helani.txt --after '" + history + "'");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr(reason));
  }
}

TEST(Explain, ChoosesAmongSeveralDeals) {
  const Shell shell;
  const auto all = objects(shell.run("cardsmith helani explain --json", two_deals()));
  ASSERT_EQ(all.size(), 6);
  EXPECT_FALSE(all[2].contains("label"));
  EXPECT_EQ(all[3].at("label"), "Page <12> & on");
  EXPECT_EQ(all[3].at("deal"), 2);
  EXPECT_THAT(shell.run("cardsmith helani explain --nth 2", two_deals()).out,
              StartsWith("Page <12> & on\n"));
  EXPECT_THAT(shell.run("cardsmith helani explain --nth 2 --svg -", two_deals()).out,
              HasSubstr("<title>Page &lt;12&gt; &amp; on</title>"));
  EXPECT_EQ(shell.run("cardsmith helani explain --nth 3", two_deals()).err,
            "cardsmith: there is no deal 3 in <stdin>, which holds 2\n");
  EXPECT_EQ(shell.run("cardsmith helani explain --svg out.svg", two_deals()).status, 2);
  EXPECT_EQ(shell.run("cardsmith helani explain --nth 1 --number 1").status, 2);
  EXPECT_EQ(shell.run("cardsmith clock explain").err, "cardsmith: <stdin> holds no deal\n");
}

TEST(Explain, SaysWhyTheNthDealIsNotAsItSeems) {
  const Shell shell;
  const Ran extra_row = shell.run(
      "sed \"1a $(seq -s ' ' 0 12)\" examples/helani.txt > a; cardsmith helani explain --nth 1 a");
  EXPECT_EQ(extra_row.out, "");
  EXPECT_THAT(extra_row.err, StartsWith("a:6:1: this is a fifth row of costs"));
  shell.write("c", shell.read("examples/helani.txt") + "\x01\n");
  EXPECT_EQ(shell.run("cardsmith helani explain --nth 1 c").status, 0);
  EXPECT_THAT(shell.run("cat examples/clock.txt{,} > b; cardsmith clock explain --nth 2 b").err,
              StartsWith("b:6:1: warning: the cards from here on follow the closing #"));
}

TEST(Explain, NeverOverwritesItsInput) {
  const Shell shell;
  shell.run("cp examples/clock.txt deck; ln deck hard; ln -s deck soft");
  for (const std::string rest : {"deck deck", "hard deck", "soft deck", "./deck <deck"}) {
    EXPECT_EQ(shell.run("cardsmith clock explain --svg " + rest).status, 2) << rest;
    EXPECT_EQ(shell.read("deck"), project_file("examples/clock.txt"));
  }
}

TEST(Explain, KeepsAnOldDiagramWhenAnythingFails) {
  const Shell shell;
  shell.write("old.svg", "old");
  for (const char* script : {"echo AS 2S | cardsmith clock explain --svg old.svg",
                             "cardsmith helani explain --number 1 --after X --svg old.svg",
                             "ulimit -f 1; cardsmith clock explain --number 1 --svg old.svg",
                             "ulimit -f 1; cardsmith clock explain --number 1 --svg new.svg"}) {
    EXPECT_EQ(shell.run(script).status, 1) << script;
    EXPECT_EQ(shell.read("old.svg"), "old");
    EXPECT_EQ(shell.run("ls -A").out, "examples\nold.svg\n");
  }
  EXPECT_THAT(shell.run("cardsmith clock explain --number 1 --svg no/such.svg").err,
              HasSubstr("cannot write no/such.svg: No such file"));
}

TEST(Explain, ReplacesADiagramThroughALink) {
  const Shell shell;
  EXPECT_EQ(shell
                .run("echo old >a; chmod 640 a; ln -s a b; cardsmith clock explain --number 1 "
                     "--svg b >out\n"
                     "readlink b; stat -c %a a; head -c 4 a")
                .out,
            "a\n640\n<svg");
}

TEST(Explain, NeverDrawsOverAFileOfAnotherKind) {
  const Shell shell;
  shell.write("mine.txt", "mine");
  for (const std::string words :
       {"--svg= mine.txt", "--svg \"$OUT\" mine.txt", "--svg $OUT mine.txt"}) {
    EXPECT_EQ(
        shell.run("cardsmith clock deal --number 3 | cardsmith clock explain " + words).status, 2);
    EXPECT_EQ(shell.read("mine.txt"), "mine") << words;
  }
}

TEST(Explain, WarnsThatADiagramIsSvgWhateverItsName) {
  const Shell shell;
  for (int again = 0; again < 2; ++again) {
    const Ran ran = shell.run("cardsmith clock explain --number 3 --svg fig.pdf");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, ::testing::HasSubstr("warning: fig.pdf will hold SVG"));
  }
  EXPECT_EQ(shell.run("cardsmith helani explain --number 3 --after '' --svg FIG.SVG").err, "");
}

}  // namespace
}  // namespace cardsmith::testing
