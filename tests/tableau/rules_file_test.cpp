// Rules files: what is read, what is written, and what is said about a bad one.
#include "games/tableau/read/rules_file.hpp"

#include <gmock/gmock.h>

#include "cardsmith/book/games.hpp"
#include "games/tableau/keys.hpp"
#include "support/descriptions.hpp"
#include "support/forms.hpp"
#include "support/pictures.hpp"
#include "support/shell.hpp"

namespace cardsmith::tableau {
namespace {

using ::testing::HasSubstr;
using testing::replaced;

const std::string kLadder = "name = \"Ladder\"\ncolumns = [2, 3, 4]\nbuild = \"any-suit\"\n";

patience::Description rules_in(const std::string& file) {
  return read_rules_file(text::source_of(file, "f"));
}

TEST(RulesFile, GivesBackEveryGameThatIsWritten) {
  for (const book::Entry& entry : book::entries())
    EXPECT_EQ(rules_in(rules_file_of(entry.description)), entry.description) << entry.name;
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    patience::Description game = testing::random_description(random);
    game.name = "A \"b\" \\ é # {}";
    EXPECT_EQ(rules_in(rules_file_of(game)), game) << rules_file_of(game);
  }
}

TEST(RulesFile, IsReadAsEditorsSaveIt) {
  std::string utf16 = "\xFF\xFE";
  for (const char c : kLadder) utf16 += {c, '\0'};
  for (const std::string& form :
       {utf16, "\xEF\xBB\xBF" + kLadder, replaced(kLadder, "\n", "\r\n"), "# caf\xE9\n" + kLadder,
        replaced(kLadder, "\"", "'"), kLadder + "from_home = \"no\"\ncells = \"0\""})
    EXPECT_EQ(rules_in(form), rules_in(kLadder)) << form;
}

TEST(RulesFile, ABadOneGetsItsPlaceAndTheCause) {
  std::string dotted;
  for (int i = 0; i < 20'000; ++i) dotted += "a.";
  for (const auto& [file, message] : std::vector<std::pair<std::string, std::string>>{
           {kLadder + "cels = 2", R"(f:4:1: there is no key "cels"; did you mean "cells"?)"},
           {kLadder + "from-home = true", R"(did you mean "from_home"?)"},
           {kLadder + "zzz = 1\naaa = 1", R"(f:4:1: there is no key "zzz"; the keys are name, )"},
           {"[ladder]\n" + kLadder, "f:1:2: there is no key \"ladder\"; a rules file has one game"},
           {kLadder + "cells = 9",
            "f:4:9: cells takes one of 0, 1, 2, 3, 4, 5, 6, 7, 8, not \"9\""},
           {kLadder + "draw = 4294967297", "f:4:8: draw takes a whole number from 1 to 104"},
           {kLadder + "draw = 1.5", "f:4:8: draw takes"},
           {kLadder + "from_home = 1", "f:4:13: from_home takes true or false"},
           {replaced(kLadder, "any-suit", "same-color"), R"(did you mean "same-colour"?)"},
           {kLadder + "c\u00E9lls = 1", "f:4:2: "},
           {kLadder + "[!]", "f:4:2: "},
           {kLadder + "move = run", "f:4:8: Error while parsing value"},
           {kLadder + "name = \"Twice\"", "f:4:"},
           {kLadder + "face_down = [1, -1, 1]", "f:4:17: each item of face_down"},
           {kLadder + "face_down = 2", "f:4:13: face_down takes a list"},
           {kLadder + "face_down = [2, 0, 0]",
            "f:4:1: face_down must leave each last card face up"},
           {kLadder + "reserve = 44", "f:2:1: columns take 9 cards and the other places 44"},
           {kLadder + "packs = 2\nmove = \"group\"",
            "f:5:1: move cannot be \"group\" with two packs"},
           {replaced(kLadder, "Ladder", "a\\u001B[2J"), "f:1:8: name must be one line"},
           {replaced(kLadder, "Ladder", std::string(61, 'a')), "f:1:8: name may have at most 60"},
           {"", "f:1:1: name is missing"},
           {kLadder + std::string(70'000, '#'), "at most 64 KB"},
           {kLadder + "a = " + std::string(30'000, '['), "f:4:"},
           {kLadder + dotted + "a = 1", "f:4:1: this line is nested too deeply"}}) {
    EXPECT_THAT([&bad = file] { rules_in(bad); },
                ::testing::ThrowsMessage<text::InputError>(HasSubstr(message)));
  }
}

TEST(RulesFile, StandsForAGameInCommandsAndInManuscripts) {
  const testing::Shell shell;
  const std::string yukon = shell.run("cardsmith yukon solve --number 1 --count 2").out;
  const testing::Ran ran = shell.run(R"(set -e; mkdir book
    cardsmith yukon rules --toml > 'book/my game.toml'
    cardsmith 'book/my game.toml' solve --number 1 --count 2
    cardsmith russian rules --toml --build alternate-colours > book/mine.toml
    printf '```cardsmith mine.toml\nNumber: 1\nBest: won\n```\n' > book/one.md
    cardsmith check book/one.md)");
  EXPECT_EQ(ran.out, yukon + "1 example: 1 right, 0 wrong, 0 undecided, 0 unreadable\n") << ran.err;

  shell.write("book/mine.toml", kLadder + "cels = 1");
  EXPECT_THAT(shell.run("cardsmith check book/one.md").out,
              HasSubstr("book/one.md:1: book/mine.toml:4:1: there is no key"));
  const testing::Ran missing = shell.run("cardsmith none.toml solve");
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.err, HasSubstr("cannot read none.toml"));
}

TEST(RulesFile, ItsNameStaysText) {
  const testing::Shell shell;
  const std::string name = "<b>&{0}: $(x) ]]>";
  shell.write("a.toml", "name = '" + name + "'\ncolumns = [26, 26]\nbuild = 'same-suit'");
  EXPECT_THAT(shell.run("cardsmith a.toml rules").out, ::testing::StartsWith(name + '\n'));
  EXPECT_THAT(shell.run("cardsmith a.toml --help").out, HasSubstr(name));
  shell.run("cardsmith a.toml odds --number 1 --svg odds.svg");
  EXPECT_THAT(testing::parsed_svg(shell.read("odds.svg")), HasSubstr(name));
}

}  // namespace
}  // namespace cardsmith::tableau
