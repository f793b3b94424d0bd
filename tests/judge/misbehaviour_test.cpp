// Solutions that loop, sleep, flood, crash or start other processes.
#include <csignal>

#include "judge/judged.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* kEat = "python3 -c 'import time; a = b\"x\" * (MB << 20); time.sleep(99)'";

std::string eat(int megabytes) {
  std::string command = kEat;
  return command.replace(command.find("MB"), 2, std::to_string(megabytes));
}

/// Judges a shell script on the sample.
Judged judge_script(const Shell& shell, const std::string& game, const std::string& script,
                    const std::string& options = "") {
  shell.write("script.sh", script);
  return judge_with(shell, game,
                    "--deals examples/" + game + ".txt " + options + " -- sh script.sh");
}

/// The scripts note their processes in a file called "pids".
void expect_none_left(const Shell& shell) {
  std::istringstream pids(shell.read("pids"));
  int count = 0;
  for (pid_t pid = 0; pids >> pid; ++count) EXPECT_EQ(kill(pid, 0), -1) << pid;
  EXPECT_GT(count, 0);
}

struct Misbehaviour {
  const char* name;
  std::string script;
  const char* options;
  const char* verdict;
  const char* reason;
};

class EitherGame : public ::testing::TestWithParam<Misbehaviour> {};

TEST_P(EitherGame, GetsItsVerdict) {
  const Shell shell;
  for (const char* game : {"clock", "helani"}) {
    const Judged judged = judge_script(shell, game, GetParam().script, GetParam().options);
    EXPECT_EQ(judged.verdict(), GetParam().verdict) << game;
    EXPECT_THAT(judged.reason(), HasSubstr(GetParam().reason)) << game;
    EXPECT_EQ(judged.summary["score"], 0);
    EXPECT_EQ(judged.summary["failure"]["diagnosis"], nullptr);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Misbehaviour, EitherGame,
    ::testing::ValuesIn(std::vector<Misbehaviour>{
        {"Loops", "while :; do :; done", "--time-limit 0.1", "time-limit", "more than 0.1 s"},
        {"HasAnOrphanLoop", "(setsid sh -c 'while :; do :; done' &); sleep 99", "--time-limit 0.1",
         "time-limit", "CPU"},
        {"Sleeps", "sleep 99", "--time-limit 0.1", "idle", "flush"},
        {"StopsItself", "kill -STOP $$", "--time-limit 0.1", "idle", "asleep"},
        {"FloodsWithLines", "yes", "", "output-limit", "standard output"},
        {"FloodsWithOneLine", "cat /dev/zero", "", "output-limit", "standard output"},
        {"FloodsErrors", "yes >&2", "", "output-limit", "standard error"},
        {"FloodsSlowly", "head -c 199999 /dev/zero >&2; while :; do echo >&2; done",
         "--time-limit 0.2", "output-limit", "ran out of time"},
        {"IsSlowAfterPrintingPlenty", "head -c 6000 /dev/zero >&2; while :; do :; done",
         "--time-limit 0.05", "time-limit", "CPU"},
        {"AsksForAllTheMemory", "python3 -c 'bytearray(1 << 60)'", "", "memory-limit", "asked for"},
        {"EatsMemory", eat(120), "--memory-limit 100", "memory-limit", "100 MB"},
        {"EatsMemoryInTwoChildren", eat(60) + " & setsid " + eat(60), "--memory-limit 100",
         "memory-limit", "100 MB"},
        {"Crashes", "kill -SEGV $$", "", "runtime-error", "signal 11"},
        {"FindsSignalsAsUsual", "kill -PIPE $$; exit 3", "", "runtime-error", "signal 13"},
        {"Fails", "exit 3", "", "runtime-error", "status 3"},
        {"ExitsEarly", "exit 0", "", "wrong-answer", "it "}}),
    [](const auto& test) { return test.param.name; });

TEST(Misbehaviour, AMissingFlushIsIdleAndEndsTheRun) {
  const Shell shell;
  shell.write("a.c", R"(#include <stdio.h>
      int main(void) { puts("S10"); while (getchar() != EOF) continue; })");
  ASSERT_EQ(shell.run("cc a.c").err, "");
  const Judged judged = judge_with(shell, "helani", "--time-limit 0.1 -- ./a.out");
  EXPECT_EQ(judged.verdict(), "idle");
  EXPECT_THAT(judged.reason(), HasSubstr("flush"));
  EXPECT_EQ(judged.summary["skipped"], 59);
}

TEST(Misbehaviour, TheThirdBrokenLimitEndsTheRunUnlessToldOtherwise) {
  const Shell shell;
  EXPECT_EQ(judge_with(shell, "clock", "--count 5 -- yes").cases.size(), 3);
  EXPECT_EQ(judge_with(shell, "clock", "--count 5 --keep-going -- yes").cases.size(), 5);
}

TEST(Misbehaviour, ASimplerInputIsReportedWithTheRealLimit) {
  const Shell shell;
  for (const auto& [script, limit] :
       {std::pair<std::string, const char*>{"while :; do :; done", "0.1 s"},
        {eat(120), "100 MB"}}) {
    shell.write("script.sh", script);
    const std::string option = script == eat(120) ? "--memory-limit 100" : "--time-limit 0.1";
    const Judged judged = judge_with(shell, "clock", "--count 1 " + option + " -- sh script.sh");
    EXPECT_NE(judged.summary["shrunk"]["input"], judged.summary["failure"]["input"]);
    EXPECT_THAT(judged.summary["shrunk"]["reason"], HasSubstr(std::string("more than ") + limit));
  }
}

TEST(Misbehaviour, MemoryIsWatchedAfterTheFirstThreadHasEnded) {
  const Shell shell;
  shell.write("a.c", R"(#include <pthread.h>
      #include <stdlib.h>
      #include <string.h>
      #include <unistd.h>
      char* volatile heap;
      void* eat(void* first) {
        pthread_join(*(pthread_t*)first, 0);
        memset(heap = malloc(80 << 20), 1, 80 << 20);
        sleep(20);
        return write(2, "not stopped", 11) ? 0 : first;
      }
      int main(void) {
        static pthread_t first, second;
        first = pthread_self();
        pthread_create(&second, 0, eat, &first);
        pthread_exit(0);
      })");
  const Judged judged = judge_with(
      shell, "clock", "--deals examples/clock.txt --memory-limit 32 --time-limit 30 a.c");
  EXPECT_EQ(judged.verdict(), "memory-limit");
  EXPECT_EQ(judged.summary["failure"]["stderr"], "");
}

TEST(Misbehaviour, TheFirstFaultDecides) {
  const Shell shell;
  EXPECT_EQ(judge_script(shell, "helani", "echo DA; exit 3").verdict(), "illegal-move");
  EXPECT_EQ(judge_script(shell, "helani", "echo DA; sleep 99").verdict(), "illegal-move");
  EXPECT_EQ(judge_script(shell, "helani", "echo DA; while :; do :; done").verdict(),
            "illegal-move");
  EXPECT_EQ(judge_script(shell, "helani", "printf S1; exit 3").verdict(), "runtime-error");
  EXPECT_THAT(judge_script(shell, "helani", "echo S10; echo H9; exit 3").reason(),
              HasSubstr("The game was over"));
}

TEST(Misbehaviour, PlentyOfLoggingIsNoFault) {
  const Judged judged = judge_script(Shell(), "clock", "head -c 2000000 /dev/zero >&2; echo 44,KD");
  EXPECT_EQ(judged.verdict(), "accepted");
}

TEST(Misbehaviour, TheJudgeSendsTheDealAndHerPickAndThenClosesTheInput) {
  const Shell shell;
  EXPECT_EQ(judge_script(shell, "helani", "echo S10; echo H9; cat > heard").verdict(), "accepted");
  EXPECT_EQ(shell.read("heard"), shell.read("examples/helani.txt") + "H10\n");
}

TEST(Misbehaviour, ChildrenAndTemporaryFilesDoNotOutliveACase) {
  const Shell shell;
  const Judged judged = judge_script(shell, "clock", R"(
      sleep 99 & echo $! >> pids
      (setsid sh -c 'sleep 99 & echo $$ $! >> pids; touch ready; wait' &)
      until [ -e ready ]; do sleep 0.01; done
      mktemp >&2; echo 44,KD)",
                                     "--time-limit 20");
  EXPECT_EQ(judged.verdict(), "accepted");
  expect_none_left(shell);
}

TEST(Misbehaviour, ALockedFolderIsRemovedAndWhatItLinksToIsLeftAlone) {
  const Shell shell;
  shell.write("script.sh", R"(
      cd "$TMPDIR"; mkdir -p a/b; touch a/b/c; ln -s "$OLDPWD/mine" a; chmod 0 a/b; chmod 500 a .
      echo 44,KD)");
  // Permissions bind root only once it gives up its power over them.
  const Ran ran = shell.run(R"(
      mkdir tmp; mkdir -m 500 mine; bound='setpriv --bounding-set -dac_override,-dac_read_search'
      $bound cardsmith --version >&2 || bound=
      TMPDIR=tmp $bound cardsmith clock judge --deals examples/clock.txt -- sh script.sh >&2 &&
        ls tmp && stat -c %a mine)");
  EXPECT_EQ(ran.out, "500\n") << ran.err;
}

TEST(Misbehaviour, CtrlZLeavesNoSolutionRunningUnwatched) {
  const Shell shell;
  shell.write("script.sh", R"(
      [ -e pids ] || { echo $$ > pids; kill -TSTP $(cat judge); }
      while :; do :; done)");
  const Ran ran = shell.run(R"(
      set -m
      (echo $BASHPID > judge
       exec cardsmith clock judge --time-limit 0.1 --count 1 -- sh script.sh > out) &
      judge=$!; wait $judge; echo $?
      kill -0 $(cat pids) || echo gone
      kill -CONT $judge; wait -f $judge)");
  EXPECT_EQ(ran.out, std::to_string(128 + SIGTSTP) + "\ngone\n");
  EXPECT_THAT(shell.read("out"), HasSubstr("time-limit"));
}

TEST(Misbehaviour, TheStackMayTakeAllTheMemoryThatIsAllowed) {
  const Shell shell;
  shell.write("a.c", R"(#include <stdio.h>
      int dive(int depth) {
        volatile char frame[1024];
        frame[0] = 1;
        return depth == 0 ? 44 : dive(depth - 1) * frame[0];
      }
      int main(void) { printf("%d,KD\n", dive(40000)); })");
  EXPECT_EQ(judge_with(shell, "clock", "--deals examples/clock.txt a.c").verdict(), "accepted");
  EXPECT_EQ(judge_with(shell, "clock", "--count 1 --memory-limit 20 a.c").verdict(),
            "memory-limit");
  EXPECT_THAT(shell.run("ulimit -s 8192; cardsmith clock judge --count 1 a.c").out,
              HasSubstr("ulimit -s allows only 8192 KB, not 256 MB"));
  EXPECT_THAT(shell.run("ulimit -s 8192; cardsmith clock judge --count 1 -- false").out,
              ::testing::Not(HasSubstr("ulimit")));
}

TEST(Misbehaviour, ThreadsStillFitUnderACapOnAddressSpace) {
#ifdef CARDSMITH_SANITIZED
  GTEST_SKIP() << "AddressSanitizer reserves terabytes";
#endif
  const Shell shell;
  shell.write("a.c", R"(#include <pthread.h>
      #include <stdio.h>
      void* answer(void* unused) { puts("44,KD"); return unused; }
      int main(void) {
        pthread_t thread;
        return pthread_create(&thread, 0, answer, 0) || pthread_join(thread, 0);
      })");
  const Ran ran =
      shell.run("ulimit -v 262144 -s 8192; cardsmith clock judge --deals examples/clock.txt a.c");
  EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
}

TEST(Misbehaviour, NothingIsLeftHoweverTheJudgeEnds) {
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    const Shell shell;
    shell.write("script.sh", "setsid sleep 99 & echo $$ $! > noted; mv noted pids; wait");
    // SIGKILL gives the judge no time to wait, but the pipe stays open until the launcher is done.
    const Ran ran = shell.run("signal=" + std::to_string(signal) + R"(
        mkdir tmp; mkfifo out; cat out & reader=$!
        TMPDIR=tmp cardsmith helani judge --time-limit 99 -- sh script.sh > out & judge=$!
        until [ -e pids ]; do kill -0 $judge || exit; sleep 0.01; done
        kill -$signal $judge; wait $judge; status=$?
        [ $signal != 9 ] || wait $reader
        ls tmp; exit $status)");
    EXPECT_EQ(ran.status, 128 + signal);
    EXPECT_EQ(ran.out, "");
    expect_none_left(shell);
  }
}

TEST(Misbehaviour, WhatASolutionPrintsCannotDriveTheTerminal) {
  const Ran ran = Shell().run(
      R"(cardsmith helani judge --count 1 -- sh -c 'printf "\033[2J\n" >&2; printf "\033[H\n"')");
  EXPECT_THAT(ran.out, HasSubstr(R"("\x1B[H" is not a card)"));
  EXPECT_THAT(ran.out, HasSubstr(R"(\x1B[2J)"));
  EXPECT_EQ(ran.out.find('\x1B'), std::string::npos);
}

}  // namespace
}  // namespace cardsmith::testing
