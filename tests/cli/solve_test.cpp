#include <gmock/gmock.h>

#include "games/list.hpp"
#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::HasSubstr;

TEST(Solve, AnswersAsTheStatementsDo) {
  const Shell shell;
  for (
      const auto& [command, answer] : std::vector<std::pair<std::string, std::string>>{
          {"clock solve examples/clock.txt", "44,KD\n"},
          {"clock solve - examples/clock.txt < examples/clock.txt", "44,KD\n44,KD\n"},
          {"clock solve --rules relaxed < examples/clock.txt", "51,7D,7\n"},
          {"clock solve --number 11 --count 2 --jobs 9 | tail -1", "52,KS\n"},
          {"clock solve --json examples/clock.txt", R"({"exposed":44,"last":"KD","won":false})"
                                                    "\n"},
          {"clock solve --json --rules relaxed --number 012",
           R"({"exposed":52,"last":"KS","won":true,"draw":null,"number":"12"})"
           "\n"},
          {"helani solve examples/helani.txt", "4 67\nD10 S10 H10 H9\n"},
          {"helani solve --opponent none --count-start examples/helani.txt",
           "6 34\nD10 DJ SJ HJ H10 H9\n"},
          {R"(helani solve --json <(echo 'The "first" \ deal'; cat examples/helani.txt))",
           R"({"cards":4,"cost":67,"path":["D10","S10","H10","H9"],"label":"The \"first\" \\ deal"})"
           "\n"}}) {
    const Ran ran = shell.run("cardsmith " + command);
    EXPECT_EQ(ran.out, answer) << command;
    EXPECT_EQ(ran.err, "") << command;
  }
}

TEST(Solve, KeepsTheAnswersBeforeABadDeal) {
  const Ran ran = Shell().run(
      "(cat examples/helani.txt; echo X10 H9) > bad; cardsmith helani solve bad "
      "examples/helani.txt");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "4 67\nD10 S10 H10 H9\n");
  EXPECT_THAT(ran.err, ::testing::StartsWith("bad:6:1: "));
}

TEST(Solve, WarnsOfCardsAfterTheClosingHash) {
  const Ran ran = Shell().run("cat examples/clock.txt{,} > two; cardsmith clock solve two");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out, "44,KD\n");
  EXPECT_THAT(ran.err, ::testing::StartsWith("two:6:1: warning: "));
}

TEST(Solve, WarnsOfWhatAPipeHasSentAfterTheHashAndWaitsForNoMore) {
  const Ran ran =
      Shell().run(R"(cat examples/clock.txt{,} > two; mkfifo pipe; exec 3<> pipe; cat two >&3
    timeout 60 cardsmith clock solve < pipe)");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out, "44,KD\n");
  EXPECT_THAT(ran.err, ::testing::StartsWith("<stdin>:6:1: warning: "));
}

TEST(Solve, ReadsItsOwnJson) {
  const Ran ran = Shell().run(R"(for game in clock helani; do
      cardsmith $game deal --json --number 1 --count 50 | cardsmith $game solve --json |
        cmp - <(cardsmith $game solve --json --number 1 --count 50 | jq -c 'del(.number)') && echo same
    done)");
  EXPECT_EQ(ran.out + ran.err, "same\nsame\n");
}

TEST(Solve, OpensAFileOfAnyName) {
  const Ran ran = Shell().run(R"(set -- '[x]' '[]' '[a,b]' ++ '{}' %% helani deal a=b
    for name in "$@" --json; do cp examples/clock.txt "./$name"; done
    cardsmith clock solve "$@" -- --json | uniq -c | tr -d ' ')");
  EXPECT_EQ(ran.out + ran.err, "1044,KD\n");
}

TEST(Solve, AnswersEachDealWhileItsPipeIsStillOpen) {
  const Ran ran = Shell().run(R"(
    for game in clock helani; do
      coproc cardsmith $game solve --json
      for round in 1 2; do
        grep -v '#' examples/$game.txt >&"${COPROC[1]}"
        read -t 60 -r answer <&"${COPROC[0]}" && echo "${answer%%,*}"
      done
      exec {COPROC[1]}>&-
      wait
    done)");
  EXPECT_EQ(ran.out, "{\"exposed\":44\n{\"exposed\":44\n{\"cards\":4\n{\"cards\":4\n");
}

TEST(Solve, EndsClearlyOnWhatIsNoFileOfDeals) {
  const Shell shell;
  for (const std::string game : {"clock", "helani"}) {
    for (const auto& [rest, cause] : std::vector<std::pair<std::string, std::string>>{
             {"examples", "cannot read examples: Is a directory"},
             {"missing", "cannot read missing: No such file or directory"},
             {"\"$(command -v cardsmith)\"", ":1:1: this is not plain text"},
             {"/dev/zero", "/dev/zero:1:1: this is not plain text"},
             {"< <(yes | tr -d '\\n')", "<stdin>:1:1: a word is longer than 4096 bytes"},
             {"--number 1 > /dev/full",
              "cannot write to standard output: No space left on device"}}) {
      const Ran ran = shell.run("cardsmith " + game + " solve " + rest);
      EXPECT_EQ(ran.status, 1) << rest;
      EXPECT_THAT(ran.err, HasSubstr(cause));
    }
  }
}

TEST(Solve, EndsQuietlyWhenItsReaderLeaves) {
  const Ran ran = Shell().run(R"(set -o pipefail
    cardsmith helani deal --number 1 --count 9000000000 | cardsmith helani solve | head -1 | wc -l
    cardsmith clock deal --number 1 --count 9000000000 | cardsmith clock solve | head -1)");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out + ran.err, "1\n49,KD\n");
}

TEST(Judge, DoesNotPassASolutionWhenItsReaderLeaves) {
  const Ran ran = Shell().run(
      "set -o pipefail; cardsmith helani judge examples/solutions/cheapest.py | head -1");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.err, "");
}

TEST(Usage, IsRefusedWithStatus2AndNoOutput) {
  const Shell shell;
  for (const std::string command : {"",
                                    "clock",
                                    "poker solve",
                                    "clock solve --ties first",
                                    "clock solve --rules loose",
                                    "clock solve --jobs 0",
                                    "clock solve --number 0",
                                    "clock solve --number -1",
                                    "clock solve --number 1x",
                                    "clock solve --number 100000000000000000001",
                                    "clock solve --number ms8589934592",
                                    "clock solve --number ms8589934591 --count 2",
                                    "helani solve --number 18446744073709551616",
                                    "helani solve --number ms1",
                                    "helani solve --number 18446744073709551615 --count 2",
                                    "clock solve --number 1 examples/clock.txt",
                                    "clock solve --count 2",
                                    "helani solve --allow-ties",
                                    "helani deal --max-cost 20",
                                    "helani solve --number 1 --max-cost 1000001",
                                    "clock deal --exposed 3",
                                    "clock deal --exposed 53",
                                    "clock deal --exposed 7 --rules relaxed",
                                    "clock deal --won --exposed 51"}) {
    const Ran ran = shell.run("cardsmith " + command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_EQ(ran.out, "") << command;
    EXPECT_NE(ran.err, "") << command;
  }
}

TEST(Usage, KeepsEscapeCodesFromTheTerminal) {
  const Shell shell;
  for (const std::string words :
       {"$e", "clock $e", "clock solve $e", "clock solve --$e", "clock solve --rules $e",
        "clock solve --jobs $e", "clock solve --number $e", "clock package $e", "clock judge $e",
        "clock judge --count 1 -- true $e", "clock explain --number 1 --svg no/$e.pdf"}) {
    const Ran ran = shell.run(R"(e=$'\e[2J\xC2\x9B'; cardsmith )" + words);
    EXPECT_THAT(ran.out + ran.err, HasSubstr("[2J")) << words;
    EXPECT_EQ((ran.out + ran.err).find_first_of("\x1B\x9B"), std::string::npos) << words;
  }
}

TEST(Usage, BlamesTheFirstStrayWord) {
  const Shell shell;
  for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
           {"solve deck.txt", R"("solve" is not a game: "cardsmith games" lists them)"},
           {"helani odds", R"(helani has no verb "odds": choose from solve, explain, play, deal, )"
                           "starter, judge, submission, package, rules"},
           {"helani judge --tiem-limit 3 a.py", R"(there is no option "--tiem-limit" here)"},
           {"clock explain --svg --json a.txt", "--svg needs its OUT before --json"},
           {"clock explain --svg= a.txt", "the value of --svg is empty"},
           {"clock solve --rules ''", "the value of --rules is empty"},
           {"clock solve ''", "an argument is empty"},
           {"clock solve --rules", "--rules needs a value: classic|relaxed"},
           {"clock solve --jobs 1 --jobs=2", "--jobs is given twice"},
           {"clock solve --json=no", "--json takes no value"},
           {"clock solve --count 2", "--count needs --number"},
           {"clock solve --number 2 a.txt", "give FILE or --number, not both"},
           {"--json clock solve", R"(there is no option "--json" here)"},
           {"clock explain a.txt b.txt", R"("b.txt" is one argument too many)"}}) {
    const Ran ran = shell.run("cardsmith " + command);
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_EQ(ran.err.substr(0, ran.err.find('\n')), "cardsmith: " + cause);
  }
}

}  // namespace
}  // namespace cardsmith::testing
