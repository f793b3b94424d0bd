// Runs that are interrupted, or whose reader goes, or that have nothing to show yet.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/shell.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// Its search takes most of a minute, and those of the three deals before it do not.
constexpr const char* kSlowDeal = "--cells 2 --from-home yes --number 982";

/// Sends the signal a moment after the command has begun to listen for SIGTERM.
Ran interrupted(const Shell& shell, std::string_view command, std::string_view signal) {
  return shell.run(fmt::format(R"sh(set -m; {} & set +m
      until (( 0x$(awk '/SigCgt/ {{ print $2 }}' /proc/$!/status) >> 14 & 1 )) && [ "$(< /proc/$!/comm)" = cardsmith ]; do sleep 0.02; done
      sleep 0.3; kill -{} $!; wait $! 2> /dev/null)sh",
                               command, signal));
}

TEST(InterruptedOdds, PrintTheCountsSoFarAndACommandForTheRest) {
  const Shell shell;
  for (const auto& [signal, status] : {std::pair{"INT", 130}, {"TERM", 143}}) {
    const Ran ran =
        interrupted(shell, "cardsmith golf odds --count=9000000 --number 11 --json", signal);
    EXPECT_EQ(ran.status, status);
    text::Json counts = text::parse_json(ran.out);
    const int done = counts.at("deals");
    const std::string next = fmt::format("cardsmith golf odds --json --number {} --count {}",
                                         11 + done, 9'000'000 - done);
    EXPECT_EQ(counts.at("next"), next);
    EXPECT_THAT(ran.err, HasSubstr('\n' + next + '\n'));
    counts.erase("next");
    if (done == 0) continue;
    EXPECT_EQ(
        text::json_line(counts),
        shell.run(fmt::format("cardsmith golf odds --number 11 --count {} --json", done)).out);
  }
}

TEST(InterruptedOdds, GoOnWithTheSameSeed) {
  const Shell shell;
  for (const std::string game : {"clock", "pyramid"}) {
    const Ran ran =
        interrupted(shell, "cardsmith " + game + " odds --simulate 900000000000", "TERM");
    const std::string seed = ran.err.substr(5, ran.err.find('\n') - 5);
    EXPECT_THAT(ran.out, HasSubstr(" from seed " + seed));
    EXPECT_THAT(ran.err, HasSubstr(" --seed " + seed + " --skip "));
  }
  const Ran ran = shell.run(R"(for part in '60' '25' '35 --skip 25'; do
      cardsmith golf odds --seed 4 --json --simulate $part; done | jq -s '.[0].won - .[1].won - .[2].won')");
  EXPECT_EQ(ran.out, "0\n");
}

TEST(InterruptedOdds, PrintNoCountsThatGnuParallelWouldAddTwice) {
  const Ran ran = interrupted(
      Shell(), "PARALLEL_SEQ=1 cardsmith golf odds --number 1 --count 9000000 --json", "TERM");
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, StartsWith("{\"deals\":"));
}

TEST(OddsAsJson, NameTheirGameAndStillAddUpByTheFirstManualsRecipe) {
  const Ran ran = Shell().run(R"(odds() { cardsmith klondike odds --json "$@"; }
      odds --draw 1 --simulate 2 --seed 7 | jq -c '[.game, .rules.draw, .seed]'
      { odds --number 1 --count 4; odds --number 5 --count 6; } |
        jq --slurp 'reduce (.[] | del(.low, .high) | to_entries[]) as $count ({}; .[$count.key] += $count.value)' |
        jq -c '[.deals, .won, .lost, .unknown]'
      odds --number 1 --count 10 | jq -c '[.deals, .won, .lost, .unknown]')");
  EXPECT_EQ(ran.out, "[\"klondike\",\"1\",\"7\"]\n[10,8,2,0]\n[10,8,2,0]\n");
}

TEST(JsonRows, HaveTheNumberOfTheirDeal) {
  const Ran ran = Shell().run(
      R"(for verb in {clock,helani,golf}' '{solve,explain} 'golf grade' 'golf advise'; do
      cardsmith $verb --number 12 --json | jq .number | uniq; done | uniq -c
      cardsmith freecell solve --number ms7 --count 2 --json | jq .number)");
  EXPECT_EQ(ran.out, "      8 \"12\"\n\"ms7\"\n\"ms8\"\n");
}

TEST(LongRun, RefusesAFigureThatItCannotSaveBeforeItStarts) {
  for (const std::string place : {"missing/x.svg", "examples", "examples/golf.txt/x.svg"}) {
    const Ran ran = Shell().run(
        fmt::format("timeout 60 cardsmith freecell odds {} --svg {}", kSlowDeal, place));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, StartsWith("cardsmith: cannot write " + place));
  }
}

TEST(LongRun, KeepsItsCountsIfTheDiskIsFull) {
  const Ran ran = Shell().run("cardsmith golf odds --number 1 --count 5 --svg /dev/full");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, StartsWith("Deals 1 to 5"));
}

TEST(LongRun, GivesFinishedAnswersAndEndsWhenItsPipeCloses) {
  const Ran ran = Shell().run(R"sh(
      timeout 100 cardsmith freecell solve --cells 2 --from-home yes --number 979 --count 10 --json | head -3 | jq -r .number
      echo "${PIPESTATUS[0]}"
      timeout 100 cardsmith freecell deal --lost --number ms11982 --count 9 2> /dev/null | head -1 | wc -l
      echo "${PIPESTATUS[0]}")sh");
  EXPECT_EQ(ran.out, "979\n980\n981\n0\n1\n0\n");
}

TEST(LongSearch, ShowsItsProgressOnATerminal) {
  const Shell shell;
  shell.write("watch.py", R"(import os, pty, subprocess, sys
screen, terminal = pty.openpty()
child = subprocess.Popen(sys.argv[1], shell=True, stderr=terminal, stdout=subprocess.DEVNULL)
os.close(terminal)
seen = b""
while b"million positions" not in seen:
    seen += os.read(screen, 999)
child.terminate()
print(seen.decode())
)");
  shell.write("book.md",
              "```cardsmith freecell --cells 2 --from-home yes\nNumber: 982\nBest: won\n```\n");
  const Ran ran = shell.run(fmt::format(R"(export TERM=xterm; echo hint > hint
      for verb in 'check book.md' 'freecell '{{solve,explain}}' {0}' 'freecell play {0} < hint'; do
        timeout 100 python3 watch.py "exec cardsmith $verb" &
      done | grep -c 'searching for')",
                                        kSlowDeal));
  EXPECT_EQ(ran.out, "4\n") << ran.err;
}

}  // namespace
}  // namespace cardsmith::testing
