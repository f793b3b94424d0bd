// Solutions that are right, and solutions that are wrong.
#include <algorithm>

#include "cardsmith/helani/numbered.hpp"
#include "games/helani/contest/statement.hpp"
#include "judge/judged.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* kSample = "--deals examples/helani.txt ";

/// Python that plays the sample perfectly, after running `in_start` and `in_turn`.
std::string sample_player(const std::string& in_start, const std::string& in_turn = "pass") {
  return "import os, sys\ndef start_game(*deal):\n    " + in_start +
         "\ndef play_turn(card):\n    " + in_turn +
         "\n    return 'S10' if card == 'D10' else 'H9'\n";
}

TEST(Judge, AcceptsClocksSubmission) {
  const Shell shell;
  shell.run("cardsmith clock submission > clock.cpp");
  const Judged judged = judge_with(shell, "clock", "clock.cpp");
  EXPECT_EQ(judged.summary.dump(),
            R"({"accepted":20,"cases":20,"score":100.0,"verdict":"accepted"})");
}

TEST(Judge, AcceptsHelanisSubmissionUnderEveryTieRule) {
  const Shell shell;
  shell.write("driver.cpp", project_file("src/games/helani/contest/include/cpp/driver.cpp"));
  ASSERT_EQ(shell.run("cardsmith helani submission > a.cpp; c++ -O2 -std=c++17 *.cpp").err, "");
  for (const std::string rule : {"worst", "first", "last"}) {
    const Judged judged = judge_with(shell, "helani", "--ties " + rule + " -- ./a.out");
    EXPECT_EQ(judged.verdict(), "accepted") << rule;
    EXPECT_EQ(judged.summary["score"], 100);
    EXPECT_GT(judged.cases.size(), 60);
  }
}

TEST(Judge, AcceptsAContestantsSearchAndMeasuresIt) {
  const Judged judged = judge_with(Shell(), "helani", "examples/solutions/search.cpp");
  EXPECT_EQ(judged.verdict(), "accepted");
  ASSERT_EQ(judged.cases.size(), 60);
  EXPECT_EQ(judged.cases[59]["case"], 60);
  EXPECT_GT(judged.cases[59]["peak_mb"], 0.5);
  EXPECT_LT(judged.cases[59]["cpu_seconds"], 1);
}

TEST(Judge, GivesExtraCardsFullMarksButDoesNotAcceptThem) {
  Judged judged =
      judge_with(Shell(), "helani", kSample + std::string(R"(-- printf 'DJ\nHJ\nH9\n')"));
  EXPECT_EQ(judged.verdict(), "suboptimal");
  EXPECT_EQ(judged.summary["score"], 100);
  EXPECT_EQ(judged.summary["failure"]["mistake"], R"({"round":1,
      "taken":{"card":"DJ","cost":67,"cards":6}, "better":{"card":"S10","cost":67,"cards":4}})"_json);
}

TEST(Judge, NeverRoundsAScoreUpToAHundred) {
  const Shell shell;
  const Ran ran = shell.run(R"(
      sed 's/^61 74 78/1000000 999999 999998/; s/ 1 2 6 35/ 1 3 6 35/' examples/helani.txt > deal
      cardsmith helani judge --deals deal -- printf 'DJ\nHJ\nH9\n')");
  EXPECT_THAT(ran.out, HasSubstr("suboptimal     99.99 "));
  EXPECT_THAT(ran.out, HasSubstr("mean score 99.99\n"));
  EXPECT_THAT(ran.out, HasSubstr("The first mistake was DJ after D10, which cost 1 more."));
}

TEST(Judge, HoldsASolutionOnlyToTheWorstTieRule) {
  const Shell shell;
  shell.run(R"(for rule in worst first; do
      cardsmith helani solve --number 1 --count 40 --max-cost 9 --allow-ties --json --ties $rule > $rule
      done)");
  ASSERT_NE(shell.read("worst"), shell.read("first"));
  // The first rule allows better games than the worst does, and none of those may be asked for.
  std::istringstream worst(shell.read("worst"));
  std::istringstream first(shell.read("first"));
  for (int number = 1;; ++number) {
    nlohmann::json guaranteed;
    nlohmann::json lucky;
    worst >> guaranteed;
    first >> lucky;
    if (guaranteed["cost"] == lucky["cost"]) continue;
    shell.write("deal", contest::five_lines(helani::numbered_deal(number, {9, true})));
    Judged judged = judge_with(shell, "helani", "--ties first --deals deal -- true");
    EXPECT_EQ(judged.summary["failure"]["ideal"]["cost"], guaranteed["cost"]);
    EXPECT_EQ(judged.summary["failure"]["due"]["cost"], guaranteed["cost"]);
    return;
  }
}

TEST(Judge, PlaysThePerfectOpponentOnRequest) {
  const Shell shell;
  const auto best = nlohmann::json::parse(
      shell.run("cardsmith helani solve --json --opponent perfect examples/helani.txt").out);
  std::string picks;
  std::string replies;
  for (std::size_t i = 1; i < best["path"].size(); ++i) {
    (i % 2 == 1 ? picks : replies) += best["path"][i].get<std::string>() + '\n';
  }
  shell.write("picks", picks);
  const std::string options = kSample + std::string("--opponent perfect -- ");
  EXPECT_EQ(judge_with(shell, "helani", options + "sh -c 'cat picks; cat > heard'").verdict(),
            "accepted");
  EXPECT_EQ(shell.read("heard"), shell.read("examples/helani.txt") + replies);

  Judged judged = judge_with(shell, "helani", options + "true");
  EXPECT_EQ(judged.summary["failure"]["ideal"], R"({"cost":1362,"cards":30})"_json);
  EXPECT_THAT(judged.summary["replay"], HasSubstr("--opponent perfect"));
}

TEST(Judge, ReportsADebugPrintAndKeepsItOutOfTheGame) {
  const Shell shell;
  shell.write("a.py", "print('early')\n" + sample_player("print('DA', sys.stdin.read())",
                                                         "os.write(1, b'turn\\n')"));
  shell.write("a.cpp", R"(#include <bits/stdc++.h>
      using namespace std;
      int early = printf("early\n");
      void start_game(string start, string end, vector<int> diamonds, vector<int> clubs,
                      vector<int>& hearts, const vector<int>& spades) {
        ios::sync_with_stdio(false);
        cout << "DA " << (cin >> end).eof() << '\n';
      }
      string play_turn(string card) { puts("turn"); return card == "D10" ? "S10" : "H9"; })");
  shell.write("a.java", R"(class A {
      static { System.out.println("early"); }
      static void start_game(String s, String e, int[] d, int[] c, int[] h, int[] p) throws Exception {
        System.out.println("DA " + System.in.read());
      }
      static String play_turn(String card) {
        System.out.println("turn");
        return card.equals("D10") ? "S10" : "H9";
      }})");
  for (const std::string file : {"a.py", "a.cpp", "a.java"}) {
    const Judged judged = judge_with(shell, "helani", kSample + file);
    EXPECT_EQ(judged.verdict(), "accepted") << file;
    for (const char* printed : {"early\n", "DA ", "turn\n"}) {
      EXPECT_THAT(judged.cases.at(0).at("stray_output"), HasSubstr(printed)) << file;
    }
    EXPECT_THAT(judged.ran.err, HasSubstr("wrote to standard output, which the statement forbids"));
  }
}

TEST(Judge, CallsAnyOddReturnValueAnIllegalMove) {
  const Shell shell;
  for (const std::string value : {"None", "''", "'S10\\nH9'"}) {
    shell.write("a.py", sample_player("pass", "return " + value));
    const Judged judged = judge_with(shell, "helani", kSample + std::string("a.py"));
    EXPECT_EQ(judged.verdict(), "illegal-move");
    EXPECT_EQ(judged.reason(), '"' + value + "\" is not a card");
  }
}

TEST(Judge, ShrinksAGameAndItsReplayCommandFailsTheSameWay) {
  const Shell shell;
  const std::string name = R"-(it's "$(touch ran)" `touch ran`;.py)-";
  shell.write(name, project_file("examples/solutions/cheapest.py"));
  shell.write("helani-failure.txt", "mine");
  Judged judged = judge_with(shell, "helani", "--count 6 --time-limit 2.5 it*.py");
  ASSERT_NE(judged.verdict(), "accepted");
  EXPECT_EQ(shell.read("helani-failure.txt"), "mine");
  EXPECT_EQ(judged.summary["shrunk"]["input"], shell.read("helani-failure-2.txt"));
  EXPECT_THAT(shell.read("helani-failure-2.txt"), Not(::testing::ContainsRegex("[0-9]{3}")));

  const Ran replayed = shell.run(judged.summary["replay"].get<std::string>());
  EXPECT_EQ(replayed.status, 1);
  EXPECT_THAT(replayed.out, HasSubstr(judged.summary["shrunk"]["reason"]));
  EXPECT_FALSE(std::filesystem::exists(shell.folder() / "ran"));
}

TEST(Judge, ShowsAShrunkDealOnlyIfItIsSimpler) {
  const Shell shell;
  const std::string judge = "cardsmith helani judge examples/solutions/cheapest.py --deals ";
  EXPECT_THAT(shell.run(judge + "examples/helani.txt").out, Not(HasSubstr("simpler")));
  EXPECT_EQ(shell.read("helani-failure.txt"), shell.read("examples/helani.txt"));
  shell.run("sed -E '2,$s/[0-9]+/&00/g' examples/helani.txt > large");
  EXPECT_THAT(shell.run(judge + "large").out, HasSubstr("simpler"));
}

TEST(Judge, ExplainsTheFirstFailureOfEachVerdict) {
  const Shell shell;
  shell.write("a.sh", "case $(wc -l) in 5) echo no;; 9) exit 3;; *) kill -SEGV $$;; esac");
  const Judged judged = judge_with(shell, "clock", "-- sh a.sh");
  EXPECT_EQ(judged.verdict(), "wrong-answer");
  ASSERT_EQ(judged.summary["other_failures"].size(), 1);
  EXPECT_EQ(judged.summary["other_failures"][0]["case"], 8);
  EXPECT_THAT(shell.run("cardsmith clock judge -- sh a.sh").out,
              HasSubstr("The first runtime-error is case 8.\n  runtime-error: it exited with"));
}

TEST(Judge, ShrinksClockToTheDecksThatMatter) {
  const Shell shell;
  const auto decks_saved = [&](const std::string& filter) {
    Judged judged =
        judge_with(shell, "clock", "--count 9 -- sh -c 'cardsmith clock solve | " + filter + "'");
    EXPECT_EQ(judged.verdict(), "wrong-answer");
    EXPECT_THAT(shell.run(judged.summary["replay"].get<std::string>()).out,
                HasSubstr("wrong-answer"));
    return std::ranges::count(shell.read(judged.summary["saved"].get<std::string>()), '\n') / 4;
  };
  EXPECT_EQ(decks_saved("sed s/^52/51/"), 1);
  EXPECT_EQ(decks_saved("sed 2d"), 2);
}

TEST(Judge, ChoosesCasesByCountAndSeed) {
  const Shell shell;
  const auto first_deal = [&](const std::string& seed) {
    Judged judged = judge_with(shell, "helani", "--count 3 --seed " + seed + " -- true");
    EXPECT_EQ(judged.cases.size(), 3);
    return judged.summary["failure"]["input"];
  };
  EXPECT_EQ(first_deal("5"), first_deal("5"));
  EXPECT_NE(first_deal("5"), first_deal("6"));
}

TEST(Judge, WarnsOfDecksAfterTheClosingHash) {
  const Shell shell;
  shell.run("cat examples/clock.txt examples/clock.txt > two");
  const Judged judged = judge_with(shell, "clock", "--deals two -- echo 44,KD");
  EXPECT_EQ(judged.verdict(), "accepted");
  EXPECT_THAT(judged.ran.err, HasSubstr("two:6:1"));
}

TEST(Judge, RefusesWhatItCannotJudge) {
  const Shell shell;
  shell.write("bad.txt", "D10 D10\n");
  shell.write("empty.txt", "");
  for (const auto& [words, status, cause] : {std::tuple{"", 2, "give either"},
                                             {"--", 2, "give either"},
                                             {"a.py -- true", 2, "give either"},
                                             {"a.c", 2, "not a .cpp, .py or .java file"},
                                             {"--opponent none -- true", 2, "greedy, perfect"},
                                             {"--time-limit nan -- true", 2, "--time-limit takes"},
                                             {"--time-limit 0 -- true", 2, "--time-limit takes"},
                                             {"--count 0 -- true", 2, "--count takes"},
                                             {"--deals bad.txt --seed 1 -- true", 2, "not both"},
                                             {"--deals bad.txt -- true", 1, "bad.txt:1:"},
                                             {"--deals empty.txt -- true", 1, "no deal"},
                                             {"missing.cpp", 1, "cannot read missing.cpp"},
                                             {"-- ./missing", 1, "cannot run ./missing"}}) {
    const Ran ran = shell.run(std::string("cardsmith helani judge ") + words);
    EXPECT_EQ(ran.status, status) << words;
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(ran.out, "");
  }
}

}  // namespace
}  // namespace cardsmith::testing
