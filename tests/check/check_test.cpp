#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cardsmith/cards/lower_case.hpp"
#include "cli/games.hpp"
#include "support/forms.hpp"
#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr const char* kOneRight = "1 example: 1 right, 0 wrong, 0 undecided, 0 unreadable\n";
const std::string kFalse = "```cardsmith clock\nNumber: 12\nBest: lost\n```\n";

Ran check(const std::string& manuscript, const std::string& options = "") {
  const Shell shell;
  shell.write("in", manuscript);
  return shell.run("cardsmith check in " + options);
}

std::string example(const std::string& game, const std::string& lines) {
  return fmt::format("```cardsmith {}\n{}\n```\n", game, lines);
}

TEST(Check, PassesTheSampleChapterHoweverItIsSaved) {
  const std::string clean = project_file("examples/chapter.md");
  for (const std::string& form :
       {clean, "\xEF\xBB\xBF" + clean, "\xFF\xFE" + widened(clean, false),
        replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), replaced(clean, "\n", " \n\n"),
        replaced(clean, " ", "\u00A0"), replaced(clean, "```", "~~~~"),
        replaced(clean, "([^\n]*\n)", "> $1"), replaced(clean, "([^\n]*\n)", "    $1"),
        in_lower_case(clean), replaced(clean, "((Result|Best|Moves).*)", "$1 # a note"),
        replaced(clean, "(Moves: \\S+) ", "$1\n")}) {
    const Ran ran = check(form);
    EXPECT_EQ(ran.out + ran.err, "5 examples: 5 right, 0 wrong, 0 undecided, 0 unreadable\n")
        << form;
    EXPECT_EQ(ran.status, 0);
  }
}

TEST(Check, AcceptsWhatSolvePrintsInEveryGameAndNotAnotherDealsAnswer) {
  const Shell shell;
  for (const cli::Game& each : cli::all_games()) {
    if (!each.is_featured) continue;  // their deals could take minutes
    const std::string game(each.name);
    const auto run = [&](const char* verb, int number) {
      return shell.run(fmt::format("cardsmith {} {} --number {}", game, verb, number)).out;
    };
    const std::string answer = run("solve", 3);
    const std::string outcome = answer.substr(0, answer.find('\n'));
    const std::string claims = fmt::format("Moves: {}Result: {}\nBest: {}",
                                           answer.substr(outcome.size()), outcome, outcome);
    EXPECT_EQ(check(example(game, "Number: 3\n" + claims)).out, kOneRight) << game;
    EXPECT_EQ(check(example(game, run("deal", 3) + claims)).out, kOneRight) << game;
    const std::string other = game == "helani" ? "2 0" : outcome == "won" ? "lost" : "won";
    EXPECT_THAT(check(example(game, "Number: 3\nBest: " + other)).out,
                StartsWith(fmt::format(R"(in:3: Best says "{}", but best play gives "{}".)", other,
                                       outcome)));
  }
}

TEST(Check, JudgesHowTheTableStandsAndWhichMovesAloneWin) {
  for (const auto& [game, lines] : std::vector<std::array<std::string, 2>>{
           {"golf", "Number: 2\nMoves: AC! draw ?!\nResult: won\nEnds: lost 34"},
           {"golf", "Number: 2\nMoves: draw*4\nOnly: AH!, AC"},
           {"klondike", "Number: 3\nMoves:\n\u2013 AD-home\n\u2014AS-home\nEnds: lost 50"},
           {"klondike", "Number: 12\nResult: lost\nBest: lost 38"},
           {"freecell --notation catalog", "Number: ms24\nMoves: 7a 46\nResult: won"},
           {"clock", "Number: 12\nEnds: lost"}}) {
    EXPECT_EQ(check(example(game, lines)).out, kOneRight) << lines;
  }
  for (
      const auto& [game, lines, finding] : std::vector<std::array<std::string, 3>>{
          {"golf", "Number: 2\nMoves: AC\nEnds: won",
           R"(in:4: Ends says "won", but if play stops after these moves, the outcome is "lost 34")"},
          {"golf", "Number: 2\nOnly: AC",
           R"(in:3: Only says "AC", but there is also a win after )"},
          {"golf", "Number: 1\nOnly: draw",
           R"(in:3: Only says "draw", but there is no win after draw)"},
          {"golf", "Number: 2\nOnly: KS", R"(in:3: Only says "KS", but KS is covered)"},
          {"klondike", "Number: 12\nBest: lost 31",
           R"(in:3: Best says "lost 31", but best play gives "lost 38".)"},
          {"helani", "Number: 1\nEnds: lost",
           R"(in:3: Ends says "lost", but if play stops after these moves, the outcome is "unfinished")"}}) {
    const Ran ran = check(example(game, lines));
    EXPECT_THAT(ran.out, StartsWith(finding));
    EXPECT_THAT(ran.out, HasSubstr(" 1 wrong"));
  }
  for (const auto& [game, lines] :
       std::vector<std::array<std::string, 2>>{{"klondike", "Number: 3\nMoves: 7H on 8S"},
                                               {"clock", "Number: 1\nMoves: then"},
                                               {"golf", "Number: 2\nOnly: this"},
                                               {"helani", "Number: 1\nOnly: S5"}}) {
    EXPECT_THAT(check(example(game, lines)).out, EndsWith("0 wrong, 0 undecided, 1 unreadable\n"))
        << lines;
  }
}

TEST(Check, TakesAWholeSolutionAsEndingEveryGame) {
  const Ran ran = Shell().run(R"sh(for game in clock helani tripeaks klondike; do
      cardsmith $game solve --number 3 > answer
      [ $game = clock ] && cardsmith clock explain --number 3 --json | jq -r '.moves[].card' >> answer
      printf '```cardsmith %s\nNumber: 3\nEnds: %s\nMoves: %s\n```\n' $game "$(head -1 answer)" "$(tail -n +2 answer)"
    done | cardsmith check)sh");
  EXPECT_THAT(ran.out, StartsWith("4 examples: 4 right"));
}

TEST(Check, TakesALineAsExplainPrintsIt) {
  const Ran ran =
      Shell().run(R"sh(for game in pyramid klondike 'freecell --notation '{standard,catalog}; do
      set -- $game; cardsmith $1 explain $2 $3 --number 3 > story
      printf '```cardsmith %s\nNumber: 3\nEnds: won\nMoves:\n%s\n```\n' "$game" "$(sed -E '1,/(line|wins):$/d' story)"
      cardsmith $1 solve story > /dev/null
    done | cardsmith check)sh");
  EXPECT_EQ(ran.out + ran.err, "4 examples: 4 right, 0 wrong, 0 undecided, 0 unreadable\n");
}

TEST(Check, ReadsPandocsFences) {
  for (const std::string fence :
       {"{.cardsmith .golf}", " {#first .golf .cardsmith rules=\"classic\"}",
        "{cardsmith golf --rules classic}",
        "{.cardsmith .golf .numberLines caption=\"A nice deal\"}"})
    EXPECT_EQ(check("```" + fence + "\nNumber: 2\nBest: won\n```\n").out, kOneRight) << fence;
  EXPECT_THAT(check("```{.cardsmith .golf rule=classic}\nNumber: 2\n```\n").out,
              HasSubstr("is not an option"));
}

TEST(Check, FailsOnWhatItDidNotCheckIfItIsStrict) {
  const std::string right = example("golf", "Number: 2\nBest: won");
  for (const std::string& lost :
       {std::string("Ends: won\n"), std::string("**Only:** `6S`\n"),
        "\n~~~~~\n" + example("golf", "Number: 2\nMoves: KS") + "~~~~~\n"}) {
    EXPECT_EQ(check(right + lost).status, 0);
    EXPECT_THAT(check(right + lost).err, HasSubstr("so it was not checked"));
    const Ran strict = check(right + lost, "--strict");
    EXPECT_EQ(strict.status, 1);
    EXPECT_THAT(strict.out, EndsWith("; 1 line not checked\n"));
  }
  EXPECT_EQ(check(right + "Only: 3 cards are left\n", "--strict").status, 0);
  const std::string deal = Shell().run("cardsmith golf deal --number 2").out;
  EXPECT_EQ(check(example("golf", "Only the brave\n" + deal)).out, kOneRight);
  EXPECT_THAT(check(example("golf", "Only; 6S\n" + deal)).out, EndsWith(" 1 unreadable\n"));
}

TEST(Check, GivesARowOfJsonForEachExample) {
  const Ran ran =
      check(example("golf", "Number: 2") + example("golf", "Number: 2\nMoves: KS") + "Best: won\n",
            "--json --strict");
  EXPECT_EQ(ran.out, R"({"file":"in","line":1,"status":"right","findings":[]}
{"file":"in","line":4,"status":"wrong","findings":[{"line":6,"status":"wrong","message":"move 1: KS is covered by 9S"}]}
{"file":"in","line":8,"status":"unchecked","findings":[{"line":8,"status":"unchecked","message":"this claim is in no example, so it was not checked"}]}
{"summary":{"examples":2,"right":1,"wrong":1,"undecided":0,"unreadable":0,"unchecked":1,"unread_files":0}}
)");
}

TEST(Check, GivesTheTruthAboutEachFalseClaim) {
  const std::string helani = project_file("examples/helani.txt");
  for (const auto& [game, lines, finding] : std::vector<std::array<std::string, 3>>{
           {"golf", "Number: 2\nMoves: draw draw draw\ndraw draw\nResult: won",
            R"(in:5: Result says "won", but these moves lead to "lost 2". Move 5, draw, lost the)"},
           {"golf", "Number: 2\nBest: lost 2",
            R"(in:3: Best says "lost 2", but best play gives "won". Play: AC draw 4H )"},
           {"golf", "Number: 2\nMoves: AC\n4H draw",
            "in:4: move 2: 4H cannot go on AC: it must be one rank higher or lower\n"},
           {"black-hole", "Number: 1\nBest: lost 47",
            R"(in:3: Best says "lost 47", but best play)"},
           {"clock", "Number: 12\nMoves: 4S 4H AH",
            "in:3: move 2: the next card is AH, from 4 o'clock, not 4H\n"},
           {"clock", "Number: 41240\nMoves: KH KC KS KD AS", "in:3: move 5: "},
           {"clock --rules relaxed", "Number: 1\nBest: 49,KD",
            R"(in:3: Best says "49,KD", but best play gives "50,2D,2".)"},
           {"helani", helani + "Moves: S10 SJ", "in:7: pick 2: Helani would take H10 after S10"},
           {"helani", helani + "Best: 4 66",
            R"(in:7: Best says "4 66", but best play gives "4 67". The path is D10 S10 H10 H9)"}}) {
    const Ran ran = check(example(game, lines));
    EXPECT_THAT(ran.out, StartsWith(finding));
    EXPECT_THAT(ran.out, EndsWith("\n1 example: 0 right, 1 wrong, 0 undecided, 0 unreadable\n"));
    EXPECT_EQ(ran.status, 1);
  }
}

TEST(Check, NeverPassesWhatItCannotRead) {
  for (const auto& [game, lines, finding] : std::vector<std::array<std::string, 3>>{
           {"snap", "Number: 1", "in:1: \"snap\" is not a game"},
           {"golf --draw 1", "Number: 1", "in:1: \"--draw\" is not an option of golf"},
           {"golf --rules wild", "Number: 1", "in:1: --rules"},
           {"golf", "Best: won", "in:1: there is no deal"},
           {"golf", "Number: two", "in:2: "},
           {"golf", "Number: 2\nReslt: won", "in:3: \"Reslt: won\" is not part of the deal"},
           {"golf", "Number: 2\nBest: won\nBest: won", "in:4: Best: is given twice"},
           {"golf", "Number: 2\nBest: a win", "in:3: \"a win\" is not an outcome of this game"},
           {"golf", project_file("examples/golf.txt") + "Reslt: won", "in:11: \"Reslt: won\""},
           {"golf", replaced(project_file("examples/golf.txt"), "8H", "9H"), "in:"},
           {"clock", project_file("examples/clock.txt") + "43,KD",
            "in:7: \"43,KD\" is not part"}}) {
    const Ran ran = check(example(game, lines));
    EXPECT_THAT(ran.out, StartsWith(finding));
    EXPECT_THAT(ran.out, EndsWith("\n1 example: 0 right, 0 wrong, 0 undecided, 1 unreadable\n"));
    EXPECT_EQ(ran.status, 1);
  }
}

TEST(Check, ReadsMovesAsBooksListThem) {
  const std::string golf = project_file("examples/golf.txt") + "Moves: ";
  for (const char* form : {"$2\n", "$1. $2 ", "\n$1: $2", "\nMove $1: $2", "#$1 $2 ", "$1 $2 ",
                           "\n- $2", "\n\u2022 $2"}) {
    const std::string moves = replaced("1draw2draw3draw4draw5draw", "(\\d)(draw)", form);
    EXPECT_EQ(check(example("golf", golf + moves + "\nResult: lost 2")).out, kOneRight) << moves;
  }
  EXPECT_EQ(check(example("klondike", "Number: #3\nMoves: AD\u2013home")).out, kOneRight);
  EXPECT_EQ(check(example("freecell", "Number: 3\nMoves: 1 AH-home 2 2H-home")).out, kOneRight);
}

TEST(Check, PassesOverNoLineThatMayBeAMoveOrAClaim) {
  for (const std::string game : {"clock", "helani", "golf"}) {
    const std::string deal = project_file("examples/" + game + ".txt");
    EXPECT_EQ(check(example(game, "Deal number 3: a hard one\n" + deal)).out, kOneRight);
    for (const char* line : {"Result=lost", "**Best** lost", "Outcome lost 2"})
      EXPECT_EQ(check(example(game, line + ('\n' + deal))).status, 1) << game << line;
    for (const char* line : {"Result\u2014lost", "Cost 68", "Moves:\nSecond half:\ndraw"})
      EXPECT_EQ(check(example(game, deal + line)).status, 1) << game << line;
  }
}

TEST(Check, FindsAnExampleUnderATitleOrInAListAndWarnsOfAClaimOutsideOne) {
  for (const char* before : {"Golf\n~~~~\n\n", "a. ", "\u2022 "})
    EXPECT_THAT(check(before + kFalse + "Next\n~~~~\n").out, HasSubstr("1 wrong")) << before;
  EXPECT_THAT(check(replaced(kFalse, "cardsmith", "cardsmth") + "Best: to wait.\n" + kFalse).err,
              "in:3: warning: this claim is in no example, so it was not checked\n");
}

TEST(Check, SaysWhenTheSearchGaveUp) {
  const Ran ran =
      check(example("black-hole", "Number: 2563\nResult: lost\nBest: lost 3"), "--effort 1");
  EXPECT_EQ(ran.out,
            "in:4: Best says \"lost 3\", but the search gave up; try a higher --effort or "
            "--memory-limit\n1 example: 0 right, 0 wrong, 1 undecided, 0 unreadable\n");
  EXPECT_EQ(ran.status, 1);
}

TEST(Check, ReadsNothingButExamplesAndFailsIfThereIsNone) {
  const Ran ran =
      check("AS 2S, and `cardsmith golf`.\n```sh\ncardsmith golf solve\n```\n````text\n" + kFalse +
            "````\n");
  EXPECT_THAT(ran.out, StartsWith("0 examples"));
  EXPECT_THAT(ran.err, HasSubstr("there is no example"));
  EXPECT_EQ(ran.status, 1);
}

TEST(Check, AnOpenFenceHidesNoExample) {
  for (const char* before : {"```cardsmith golf\nNumber: 1\n", "```text\nopen\n"})
    EXPECT_THAT(check(before + kFalse).out, HasSubstr("in:5: Best says \"lost\"")) << before;
  EXPECT_THAT(check("````\n" + kFalse).out, StartsWith("in:2: this example is inside the block"));
}

TEST(Check, GoesOnPastABadExampleAndABadFile) {
  const Shell shell;
  shell.write("a", example("golf", std::string(2'000'000, 'x')) + kFalse);
  shell.write("b", std::string("PK\x03\x04\0\0", 6));
  const Ran ran = shell.run("cardsmith check a b missing - examples/chapter.md", kFalse);
  EXPECT_THAT(ran.out, ::testing::MatchesRegex(
                           "a:1: this example is longer than 1 MB\na:6: Best.*\n<stdin>:3: Best.*\n"
                           "8 examples: 5 right, 2 wrong, 0 undecided, 1 unreadable; 2 files not "
                           "read\n"));
  EXPECT_THAT(ran.err, ::testing::MatchesRegex("b:1:1: .*cannot read missing.*"));
}

}  // namespace
}  // namespace cardsmith::testing
