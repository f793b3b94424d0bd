// Judging a whole class.
#include "judge/judged.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* kJudge = "cardsmith clock judge --count 4 ";

TEST(MarkSheet, GivesEveryFileARowAndRunsEveryCase) {
  const Shell shell;
  const Ran ran = shell.run(std::string(R"(
      mkdir -p class/bo class/.git class/__pycache__; touch class/{.git/a.py,__pycache__/a,notes.txt}
      cp examples/solutions/clock.py class/ann.py
      sed 's/pop(0)/pop()/' class/ann.py > class/bo/main.py
      echo 'int main() { for (;;); }' > class/cy.c
      echo 'import none' > class/di.py
      echo 'int main( {' > class/ed.cpp
      ln -s nowhere class/flo.py; mkfifo class/gus.py; ln -s . class/loop
      )") + kJudge + "--time-limit 0.5 --csv marks.csv class/");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(
      shell.read("marks.csv"),
      HasSubstr("\nbo/main.py,wrong-answer,0.00,0,4,\"It draws from the bottom of a pile.\"\n"));
  EXPECT_EQ(shell.run("cut -d, -f1-5 marks.csv").out, R"(file,verdict,score,accepted,cases
ann.py,accepted,100.00,4,4
bo/main.py,wrong-answer,0.00,0,4
cy.c,time-limit,0.00,0,4
di.py,runtime-error,0.00,0,4
ed.cpp,compile-error,0.00,0,0
flo.py,not-judged,0.00,0,0
gus.py,not-judged,0.00,0,0
loop,not-judged,0.00,0,0
notes.txt,not-judged,0.00,0,0
)");
  for (const char* remark :
       {"It draws from the bottom of a pile.", "Saved as bo-main-py-failure.txt",
        "Case 1: it exited with status 1.", "No module named",
        "class/ed.cpp:1:", "cannot read class/flo.py", "\n1 of 9 files accepted\n"}) {
    EXPECT_THAT(ran.out, HasSubstr(remark));
  }
  EXPECT_EQ(shell.run("ls *failure*").out,
            "bo-main-py-failure.txt\ncy-c-failure.txt\ndi-py-failure.txt\n");
}

TEST(MarkSheet, AMissingCompilerStopsNothing) {
  const Shell shell;
  const Ran ran = shell.run(std::string("touch a.java; JAVA=./none ") + kJudge +
                            "--csv - a.java examples/solutions/clock.py");
  EXPECT_THAT(ran.out, HasSubstr(",diagnosis\na.java,not-judged,0.00,0,0,"));
  EXPECT_THAT(ran.out, ::testing::EndsWith("\nexamples/solutions/clock.py,accepted,100.00,4,4,\n"));
}

TEST(MarkSheet, AnEmptyFolderGetsARowAndFailsNobody) {
  const Ran ran = Shell().run(std::string(R"(mkdir -p class/{ann/build,bo/src}; touch class/bo/.keep
      cp examples/solutions/clock.py class/ann; )") +
                              kJudge + "--csv - class");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out, R"(file,verdict,score,accepted,cases,diagnosis
ann/clock.py,accepted,100.00,4,4,
bo,not-judged,0.00,0,0,"This folder holds no file."
)");
}

TEST(MarkSheet, InJsonEachRowCanBeReplayed) {
  const Shell shell;
  std::istringstream lines(
      shell.run("cardsmith helani judge --json --deals examples/helani.txt examples/solutions")
          .out);
  std::vector<nlohmann::json> rows(4);
  for (nlohmann::json& row : rows) lines >> row;
  EXPECT_EQ(rows[0]["file"], "cheapest.py");
  EXPECT_THAT(shell.run(rows[0]["replay"].get<std::string>()).out,
              HasSubstr(rows[0]["shrunk"]["reason"]));
  EXPECT_EQ(rows[2]["verdict"], "accepted");
  EXPECT_EQ(rows[3], R"({"summary":{"files":3,"accepted":1}})"_json);
}

TEST(MarkSheet, ANameStaysTextInASpreadsheetAndATerminal) {
  const Shell shell;
  const Ran ran = shell.run(std::string(R"(mkdir class; cd class
      touch -- +1.py -2.py 007 '=A1,"x".py' @b.py 'c;=1.py' $'d\n\e.py'
      )") + kJudge + "--csv ../marks.csv .");
  EXPECT_EQ(shell.run("sed -E '1d; s/,[a-z-]+,0.00,.*//' marks.csv").out, R"('+1.py
'-2.py
'007
"'=A1,""x"".py"
'@b.py
"c;=1.py"
d\x0A\x1B.py
)");
  EXPECT_EQ(ran.out.find('\x1B'), std::string::npos);
}

TEST(MarkSheet, ASecondRunDoesNotMarkWhatTheFirstSaved) {
  const Shell shell;
  const std::string judge = std::string("(cd class; ") + kJudge + "--csv marks.csv .)";
  const std::string first = shell.run("mkdir class; touch class/a.py; " + judge).out;
  EXPECT_THAT(first, HasSubstr("0 of 1 file accepted"));
  EXPECT_EQ(shell.run(judge).out, first);
}

TEST(MarkSheet, RefusesBeforeItJudgesAndLosesNothing) {
  const Shell shell;
  shell.run("mkdir empty; echo mine > a.py; touch b.py");
  for (const auto& [words, status, cause] : {std::tuple{"--csv *.py", 2, "would overwrite a.py"},
                                             {"--csv no/m.csv b.py", 2, "cannot write no/m.csv"},
                                             {"--csv empty b.py", 2, "cannot write empty"},
                                             {"--csv m.csv -- true", 2, "not a command"},
                                             {"--csv - --json b.py", 2, "not both"},
                                             {"empty", 1, "empty holds no file"}}) {
    const Ran ran = shell.run(std::string(kJudge) + words);
    EXPECT_EQ(ran.status, status) << words;
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(ran.out, "");
  }
  EXPECT_EQ(shell.read("a.py"), "mine\n");
}

}  // namespace
}  // namespace cardsmith::testing
