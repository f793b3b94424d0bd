#include <fmt/format.h>

#include <algorithm>

#include "judge/judged.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::HasSubstr;

/// The validator's distinct exit statuses: on all the tests, then on each edit of the sample.
std::string validate(const Shell& shell, const std::string& edits) {
  return shell
      .run(R"(c++ -std=c++17 p/input_validators/validate.cpp -o validate
              for test in $(find p/data -name '*.in'); do ./validate < $test; echo $?; done | sort -u
              for edit in )" +
           edits + R"(; do sed "$edit" p/data/sample/1.in | ./validate; echo $?; done | sort -u)")
      .out;
}

/// Each Python example, by its folder, must get the verdict that goes with it.
void expect_verdicts(const Shell& shell, const std::string& game, const std::string& options,
                     const std::vector<std::pair<std::string, std::string>>& verdicts) {
  for (const auto& [folder, verdict] : verdicts) {
    const std::string limit = verdict == "time-limit" ? " --time-limit 0.2" : "";
    const std::string file = " p/submissions/" + folder + "/*.py";
    EXPECT_EQ(judge_with(shell, game, (options + limit).append(file)).verdict(), verdict) << folder;
  }
}

TEST(Package, ClocksTestsValidatorAndExamplesAgree) {
  const Shell shell;
  ASSERT_EQ(shell.run("cardsmith clock package p").status, 0);
  EXPECT_EQ(validate(shell, "d 1,4d 5d 5a# s/TS/QC/ s/TS/ts/ 's/ /  /' 's/$/\\r/'"), "42\n43\n");
  EXPECT_EQ(shell
                .run(R"(for test in p/data/*/*.in; do
                           python3 p/submissions/accepted/*.py < $test | cmp - ${test%in}ans && echo same
                         done | uniq -c | tr -d ' ')")
                .out,
            "20same\n");
  expect_verdicts(shell, "clock", "--deals p/data/sample/1.in",
                  {{"wrong_answer", "wrong-answer"},
                   {"time_limit_exceeded", "time-limit"},
                   {"run_time_error", "runtime-error"}});
}

TEST(Package, HelanisTestsValidatorAndExamplesAgree) {
  const Shell shell;
  ASSERT_EQ(shell.run("cardsmith helani package --seed 5 p/").status, 0);
  EXPECT_EQ(validate(shell,
                     "d 5d 5a1 s/H9/D10/ s/D10/DT/ s/61/061/ s/61/100001/ s/61/78/ "
                     "'s/ 7 11/ 0 11/' 's/ /  /'"),
            "42\n43\n");
  EXPECT_EQ(shell.read("p/data/sample/1.ans"), "4 67\nD10 S10 H10 H9\n");
  EXPECT_THAT(shell.read("p/data/sample/1.interaction"),
              ::testing::EndsWith(" 12 85\n>S10\n<H10\n>H9\n"));
  shell.run("cat p/data/secret/*/{07,24}.in > deals");
  expect_verdicts(shell, "helani", "--deals deals",
                  {{"accepted", "accepted"},
                   {"partially_accepted", "suboptimal"},
                   {"wrong_answer", "illegal-move"},
                   {"time_limit_exceeded", "time-limit"},
                   {"run_time_error", "runtime-error"}});
}

TEST(Package, HelanisInteractorScoresByTheStatement) {
  const Shell shell;
  ASSERT_EQ(shell
                .run(R"(cardsmith helani package p 2> /dev/null
      c++ -std=c++17 p/output_validators/interactor/*.cpp -o interactor)")
                .err,
            "");
  const auto outcome = [&](const std::string& player, const std::string& test = "sample/1") {
    return shell
        .run("test=p/data/" + test + R"(; rm -rf back notes; mkfifo back; mkdir notes
             ./interactor $test.in $test.ans notes/ < back | )" +
             player + R"( > back
             echo ${PIPESTATUS[0]} $(cat notes/score.txt))")
        .out;
  };
  EXPECT_EQ(outcome(R"(printf 'DJ\nHJ\nH9\n')"), "42 100\n");
  EXPECT_EQ(outcome(R"(printf '\x80\n')"), "43\n");
  EXPECT_EQ(outcome("true"), "43\n");
  shell.run("cp -r p/include/python3 s; cp p/submissions/partially_accepted/*.py s");
  EXPECT_EQ(outcome("python3 s/main.py"), "42 100\n");

  shell.run("cp p/include/java/* p/submissions/accepted/*.java s; javac s/*.java");
  EXPECT_EQ(outcome("java -cp s Main"), "42 100\n");

  const Judged local =
      judge_with(shell, "helani", "--deals p/data/secret/group4/24.in s/fewest_cards.py");
  EXPECT_LT(local.summary["score"], 100);
  EXPECT_NEAR(std::stod(outcome("python3 s/main.py", "secret/group4/24").substr(3)),
              local.summary["score"].get<double>(), 1e-9);
}

TEST(Package, SharesOnlyTheSampleWithThePublicOneUnderASeedOfOnesOwn) {
  for (const std::string game : {"clock", "helani"}) {
    const Shell shell;
    EXPECT_THAT(shell.run("cardsmith " + game + " package a").err, HasSubstr("tests are public"));
    for (const std::string seed : {"2", "3"}) {
      const Ran ran = shell.run("cardsmith " + game + " package p" + seed + " --seed " + seed);
      EXPECT_THAT(ran.err, ::testing::Not(HasSubstr("public")));
    }
    EXPECT_EQ(shell.run("find . -name '*.in' | xargs cksum | cut -d' ' -f1 | sort | uniq -d").out,
              shell.run("cksum < a/data/sample/1.in | cut -d' ' -f1").out);
    EXPECT_EQ(shell.run("grep -hE '^uuid: [0-9a-f-]{36}$' */problem.yaml | sort -u | wc -l").out,
              "3\n");
    EXPECT_EQ(shell.run("grep -E 'license|rights' */problem.yaml").out, "");
    EXPECT_EQ(shell.read("p2/editorial.md"), project_file("docs/" + game + "-editorial.md"));
  }
}

TEST(Package, HelanisGroupsAreAsTheStatementSays) {
  const Shell shell;
  for (const std::string seed : {"1", "2", "3"}) {
    shell.run("rm -rf p; cardsmith helani package p --seed " + seed);
    const std::string statement = shell.read("p/problem_statement/problem.en.tex");
    for (const auto& [group, least, most] :
         {std::tuple{1, 2, 5}, {2, 6, 9}, {3, 10, 15}, {4, 16, 52}}) {
      const std::string row = fmt::format("{} & {} {}", group, least,
                                          most == 52 ? "or more" : fmt::format("to {}", most));
      EXPECT_THAT(statement, HasSubstr(row));
      std::istringstream lengths(
          shell.run(fmt::format("head -qn1 p/data/secret/group{}/*.ans | cut -d' ' -f1", group))
              .out);
      int tests = 0;
      for (int cards = 0; lengths >> cards; ++tests)
        EXPECT_EQ(cards, std::clamp(cards, least, most));
      EXPECT_GE(tests, 4) << row;
    }
  }
}

TEST(Package, RefusesABadFolderAndTouchesNothing) {
  const Shell shell;
  shell.run("mkdir full; touch full/.hidden file");
  const std::string before = shell.run("find .").out;
  for (const auto& [folder, cause] : {std::pair{"full", "is not empty"},
                                      {"file", "is not a folder"},
                                      {"new/My-Problem", "lower-case letters and digits"},
                                      {"file/p", "cannot make"}}) {
    const Ran ran = shell.run(std::string("cardsmith clock package ") + folder);
    EXPECT_EQ(ran.status, 1) << folder;
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
  EXPECT_THAT(shell.run("ulimit -f 20; cardsmith clock package new/p").err,
              HasSubstr("cannot write"));
  EXPECT_EQ(shell.run("find .").out, before);
}

TEST(Package, FillsAnEmptyFolderTheSameWayForTheSameSeed) {
  const Ran ran =
      Shell().run(R"(mkdir a; (cd a; cardsmith clock package .); cardsmith clock package b
      cardsmith clock package --seed 2 c; diff -r a b && ! diff -rq a c)");
  EXPECT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("data/secret/10.in"));
}

}  // namespace
}  // namespace cardsmith::testing
