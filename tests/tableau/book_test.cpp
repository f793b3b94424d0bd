// The games of the book and their house rules, as users meet them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cardsmith/book/games.hpp"
#include "cardsmith/freecell/own_search.hpp"
#include "cardsmith/klondike/own_search.hpp"
#include "cardsmith/patience/solver.hpp"
#include "games/patience/history.hpp"
#include "games/patience/line.hpp"
#include "games/tableau/keys.hpp"
#include "support/pictures.hpp"
#include "support/shell.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::book {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string out_of(const std::string& words, const std::string& input = "") {
  const testing::Ran ran = testing::Shell().run("cardsmith " + words, input);
  return ran.out + ran.err;
}

TEST(Book, EveryGameIsDealtReadBackDrawnAndPlayed) {
  const testing::Shell shell;
  for (const Entry& entry : entries()) {
    const testing::Ran ran = shell.run(fmt::format(R"sh(set -e; game() {{ cardsmith {} "$@"; }}
      game deal --number 7 > board
      game deal --number 7 --json | game explain --at 0 --svg - > json.svg
      game explain --at 0 --svg - board > text.svg
      game play board > played
      cmp json.svg text.svg
      test "$(grep -c '<rect x="-' text.svg)" = 1  # only the paper starts left of the cards
      grep -q 'Move 1 may be' played)sh",
                                                   entry.name));
    EXPECT_EQ(ran.status, 0) << entry.name << ran.err;
    EXPECT_THAT(ran.err, ::testing::Not(HasSubstr("warning"))) << entry.name;
  }
}

TEST(Book, CheckAcceptsWhatSolvePrints) {
  std::string manuscript;
  int count = 0;
  for (const Entry& entry : entries()) {
    const patience::Game game(rules(entry.name), 4);
    const patience::Solution found = solve(game, {.positions = 50'000});
    if (found.result == patience::Result::unknown) continue;
    manuscript +=
        fmt::format("```cardsmith {}\nNumber: 4\nMoves: {}\nResult: {}\n```\n", entry.name,
                    patience::line_in_words(game, found.moves), to_string(found.result));
    ++count;
  }
  EXPECT_GT(count, 15);
  EXPECT_THAT(out_of("check", manuscript),
              StartsWith(fmt::format("{0} examples: {0} right", count)));
}

TEST(Book, GamesListsThemAllAndTheHelpStaysOneScreen) {
  const std::string json = out_of("games --json");
  const std::string text = out_of("games");
  for (const Entry& entry : entries()) {
    EXPECT_THAT(json, HasSubstr(fmt::format(R"({{"name":"{}",)", entry.name)));
    EXPECT_THAT(text, HasSubstr(fmt::format("\n  {} ", entry.name)));
  }
  EXPECT_EQ(testing::occurrences(json, "\n"), 35);
  EXPECT_LE(testing::occurrences(out_of("--help"), "\n"), 24);
  EXPECT_THAT(out_of("spyder solve"), HasSubstr(R"(did you mean "spider"?)"));
}

TEST(Book, EqualDescriptionsShareTheirRules) {
  patience::Description game = description("spider");
  EXPECT_EQ(&rules(game), &rules("spider"));
  game.suits = 1;
  EXPECT_EQ(solve(patience::Game(rules(game), 1)).result, patience::Result::won);
  game.suits = 3;
  EXPECT_THROW(rules(game), std::invalid_argument);
  EXPECT_THROW(rules("snap"), std::invalid_argument);
}

TEST(HouseRules, AnOwnSearchIsKeptOnlyByTheKeysThatItAllowsFor) {
  const auto keys_that_keep = [](const char* name, auto own_search) {
    std::set<std::string_view> kept;
    for (const tableau::Key& key : tableau::keys()) {
      for (int setting = 0; setting <= 4; ++setting) {
        patience::Description game = description(name);
        key.set(game, setting);
        if (game != description(name) && own_search(game) != nullptr) kept.insert(key.name);
      }
    }
    return kept;
  };
  EXPECT_THAT(keys_that_keep("freecell", freecell::own_search),
              ::testing::ElementsAre("cells", "dealing", "sink_kings"));
  EXPECT_THAT(keys_that_keep("klondike", klondike::own_search),
              ::testing::ElementsAre("dealing", "draw", "sink_kings"));
}

TEST(HouseRules, ChangeTheRulesAndTheirWords) {
  const std::string draws =
      R"sh( solve --number 3 --effort 1 --after "$(printf 'draw %.0s' {1..8}) redeal")sh";
  EXPECT_THAT(out_of("klondike" + draws), StartsWith("won"));
  EXPECT_THAT(out_of("klondike" + draws + " --passes 1"), HasSubstr("these rules allow no redeal"));
  EXPECT_THAT(out_of("freecell solve --number 1 --cells 0"), StartsWith("lost"));
  EXPECT_THAT(out_of("freecell solve --number ms11982 --cells 5"), StartsWith("won"));
  EXPECT_THAT(out_of("spider rules --suits 1"), HasSubstr("Every card is a spade."));
  EXPECT_THAT(out_of("spider rules --suits 2 --toml"), HasSubstr("\nsuits = 2\n"));
  EXPECT_THAT(out_of("freecell explain --number 1 --cells 0 --from-home yes"),
              HasSubstr("There are no cells. House rules: --from-home yes."));
}

TEST(HouseRules, ThatChangeNothingGetANote) {
  EXPECT_THAT(out_of("spider rules --draw 3"), HasSubstr("draw and passes change nothing"));
  EXPECT_THAT(out_of("canfield rules --draw 2"), ::testing::Not(HasSubstr("change nothing")));
}

TEST(Book, SaysWhatIsOddAboutABoard) {
  EXPECT_THAT(out_of("spider solve", out_of("spider deal --number 1 --suits 2")),
              HasSubstr("one KH too many, since the game has 2"));
  EXPECT_THAT(out_of("canfield solve", out_of("canfield deal --number 2") + "Base: 3\n"),
              HasSubstr(R"(this "Base: 3" is not part of a board)"));
}

TEST(HouseRules, ThatCannotBeAreWrongUsage) {
  for (const auto& [words, cause] : std::vector<std::pair<std::string, std::string>>{
           {"yukon solve --packs 2", "do not go together: move cannot be \"group\" with two packs"},
           {"klondike solve --passes 0", "a whole number from 1 to 1000, or any"},
           {"freecell solve --cells 8 --notation standard", "up to 9 columns and 7 cells"},
           {"spider deal --number ms1", "two packs has no ms numbers"}}) {
    const testing::Ran ran = testing::Shell().run("cardsmith " + words);
    EXPECT_EQ(ran.status, 2) << words;
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
}

TEST(MicrosoftsNumbers, AreNamedWhereFreeCellsNumberIsAnotherDeal) {
  const testing::Shell shell;
  EXPECT_THAT(shell.run("cardsmith freecell deal --number 146692").err, HasSubstr("is ms146692"));
  for (const char* const words : {"freecell deal --number 31999", "freecell deal --number ms146692",
                                  "freecell deal --number 8589934592", "golf deal --number 146692"})
    EXPECT_EQ(shell.run(std::string("cardsmith ") + words).err, "") << words;
}

}  // namespace
}  // namespace cardsmith::book
