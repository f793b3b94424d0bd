// A game's options and words are stated once, and reach every front end.
#include <gmock/gmock.h>

#include "cardsmith/patience/game.hpp"
#include "games/list.hpp"
#include "games/tableau/words.hpp"
#include "support/forms.hpp"
#include "support/shell.hpp"

namespace cardsmith::patience {
namespace {

using ::testing::HasSubstr;

/// Which game is played depends on both its options.
Listing with_two_options() {
  RuleOption like("like", "Which game", Values::words({"k", "f"}), 0);
  like.feature({0, 1}, "F", "K", [](int) { return std::string("It is K."); });
  RuleOption draw("draw", "How many cards each draw turns", Values::numbers({1, 3}), 3);
  draw.feature({1, 3}, "Draw {}", "Draw {}", draw_note);
  const auto rules_with = [](const Listing::Settings& settings) {
    return settings[0] == 0 ? &klondike::rules(settings[1]) : &freecell::rules(settings[1]);
  };
  return {"both", "Both",     "a game for a test", "Tests",
          "Win.", rules_with, tableau::words_of,   {like, draw}};
}

TEST(Listing, TakesAValueForEachOfSeveralOptions) {
  const Listing game = with_two_options();
  EXPECT_EQ(game.usual().rules, &klondike::rules(3));
  EXPECT_EQ(game.usual().note, "It is K. Each draw turns three cards.");
  for (const command::Command& command : game.commands()) {
    std::vector<std::string> shown;
    for (const command::Option& option : command.options)
      shown.push_back(fmt::format("{} {} {}", option.name, option.value, option.help));
    EXPECT_THAT(
        shown, ::testing::IsSupersetOf({"--like k|f Which game (default: k)",
                                        "--draw 1|3 How many cards each draw turns (default: 3)"}));
  }

  const command::Arguments one_cell(
      command::Arguments::Values{{"--like", {"f"}}, {"--draw", {"1"}}});
  const auto referee = game.checker().start(one_cell, {"1", text::source_of("")});
  referee->play("6S-cell");
  EXPECT_THAT([&] { referee->play("6D-cell"); },
              ::testing::ThrowsMessage<IllegalMove>(HasSubstr("no cell is empty")));

  const games::Json table = game.requests().at("table")(
      text::parse_json(R"({"deal":{"number":"1"},"options":{"like":"f"},"moves":"","undone":""})"));
  EXPECT_THAT(table["rules"].dump(), HasSubstr("There are three cells."));
  EXPECT_EQ(game.entry()["usual"].dump(), R"({"like":"k","draw":"3"})");
}

TEST(Listing, GivesItsRulesToTheHelpAndToPlay) {
  const testing::Shell shell;
  for (const Listing& game : games::patiences()) {
    for (const char* const rest : {" --help", " rules", " play --number 1"}) {
      const std::string shown =
          testing::replaced(shell.run("cardsmith " + game.name + rest).out, "\n", " ");
      EXPECT_GE(game.plain_rules(game.usual()).size(), 3);
      for (const std::string& rule : game.plain_rules(game.usual()))
        EXPECT_THAT(shown, HasSubstr(rule));
    }
  }
}

}  // namespace
}  // namespace cardsmith::patience
