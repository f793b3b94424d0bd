// The page's engine, run natively so that the sanitizers see it.
#include "wasm/engine.hpp"

#include <gmock/gmock.h>

#include <array>
#include <map>

#include "cardsmith/cards/random.hpp"
#include "support/shell.hpp"

namespace cardsmith::wasm {
namespace {

using games::Json;

Json reply(const Json& request) { return text::parse_json(Engine().reply_to(request.dump())); }

/// One of each kind, as links and pastes lead to them.
std::vector<Json> sound_requests() {
  const std::string deck = testing::project_file("examples/clock.txt");
  const std::string deal = testing::project_file("examples/helani.txt");
  std::vector<Json> all{{{"ask", "clock.read"}, {"text", deck}},
                        {{"ask", "helani.read"}, {"text", deal}}};
  for (const std::string ask : {"game", "diagram"}) {
    all.push_back({{"ask", "clock." + ask},
                   {"deal", {{"text", deck}}},
                   {"rules", "relaxed"},
                   {"draw", "7"},
                   {"title", "A"}});
    all.push_back({{"ask", "clock." + ask},
                   {"deal", {{"number", "32000"}}},
                   {"rules", "classic"},
                   {"title", ""}});
  }
  for (const std::string ask : {"game", "check", "diagram", "reply", "hints", "review"}) {
    all.push_back({{"ask", "helani." + ask},
                   {"deal", {{"text", deal}}},
                   {"opponent", "greedy"},
                   {"moves", ask == "review" ? "S10 H10 H9" : "S10 H10"},
                   {"pick", "H9"},
                   {"title", "A"}});
  }
  all.push_back(
      {{"ask", "freecell.read"}, {"text", testing::project_file("examples/freecell.txt")}});
  const std::string ladder = testing::project_file("examples/ladder.toml");
  all.push_back({{"ask", "own.check"}, {"text", ladder}});
  all.push_back({{"ask", "own.table"},
                 {"deal", {{"number", "1"}}},
                 {"options", {{"rules", ladder}}},
                 {"moves", "draw"},
                 {"undone", ""}});
  for (const std::string ask : {"table", "touch", "figure", "solve", "blame", "decide", "rules"}) {
    all.push_back({{"ask", "pyramid." + ask},
                   {"deal", {{"number", "3"}}},
                   {"moves", "KS draw"},
                   {"undone", "6D+7C"},
                   {"from", "7C"},
                   {"to", "Talon"},
                   {"title", "A"}});
  }
  return all;
}

TEST(Engine, AnswersTheSamples) {
  std::map<std::string, Json> answers;
  for (const Json& request : sound_requests())
    answers.emplace(request["ask"], reply(request).at("answer"));
  EXPECT_EQ(answers["clock.game"]["classicMoves"], 44);
  EXPECT_EQ(answers["clock.game"]["moves"].back().dump(), R"({"from":"7","card":"7D","to":"7"})");
  EXPECT_EQ(answers["helani.reply"], "H9");
  EXPECT_EQ(answers["helani.review"]["ideal"].dump(), R"({"cost":67,"cards":4})");
  EXPECT_EQ(answers["pyramid.table"]["written"].dump(), R"(["KS","draw","6D+7C"])");
  EXPECT_EQ(answers["pyramid.touch"], "6D+7C");
  EXPECT_EQ(answers["pyramid.solve"]["outcome"].dump(),
            R"({"result":"won","left":0,"wasHopeless":false})");
  EXPECT_EQ(answers["pyramid.blame"]["words"], "No move was a mistake.");
  EXPECT_EQ(answers["pyramid.decide"], "won");
  EXPECT_EQ(answers["pyramid.rules"]["menus"][1]["values"].dump(), R"(["table","all"])");
  EXPECT_THAT(testing::project_file("examples/ladder.toml"),
              ::testing::EndsWith(answers["own.check"]["file"].get<std::string>()));
  EXPECT_EQ(answers["own.table"]["title"], "Ladder");
}

TEST(Engine, GivesEachPatiencesOptionsAndTheRulesThatWereChosen) {
  const Json klondike = reply({{"ask", "catalogue"}})["answer"][6];
  EXPECT_EQ(klondike["menu"].dump(), R"({"field":"draw","choices":{"1":"Draw 1","3":"Draw 3"}})");
  EXPECT_EQ(klondike["usual"]["passes"], "any");
  const auto table = [](const char* draw) {
    return reply({{"ask", "klondike.table"},
                  {"deal", {{"number", "1"}}},
                  {"options", {{"draw", draw}}},
                  {"moves", ""},
                  {"undone", ""}})
        .dump();
  };
  EXPECT_THAT(table("1"), ::testing::HasSubstr("Each draw turns one card."));
  EXPECT_THAT(table("0"), ::testing::HasSubstr("must be a whole number from 1"));
}

TEST(Engine, NamesWhatIsWrongInALink) {
  const auto cause = [](const char* number, const char* draw) {
    return reply({{"ask", "clock.game"},
                  {"deal", {{"number", number}}},
                  {"rules", "relaxed"},
                  {"draw", draw}})["error"]["cause"]
        .dump();
  };
  EXPECT_THAT(cause("0", "2"), ::testing::HasSubstr("is not a deal number"));
  EXPECT_THAT(cause("1", "X"), ::testing::HasSubstr("is not a pile"));
  EXPECT_THAT(cause("1", "K"), ::testing::HasSubstr("no card face down"));
}

TEST(Engine, PointsAtAMistakeInUtf16Units) {
  const Json fault = reply({{"ask", "clock.read"},
                            {"text", "# \U0001F0A1\u2028TS\u200B \uFEFFX\u200BY,QC\nKD"}})["error"];
  EXPECT_EQ(fault["line"], 2);
  EXPECT_EQ(fault["column"], 4);
  EXPECT_EQ(fault["span"].dump(), R"({"lineStart":5,"start":10,"end":13,"lineEnd":16})");
}

TEST(Engine, RepliesToAnyDamagedRequest) {
  const Engine engine;
  const std::array<std::string_view, 12> scraps{"",  "0",  "9", "K",       " ",      "\\n",
                                                "#", "\"", "-", "\\u0000", "\u2660", "\xFF"};
  Random random(1);
  std::map<std::string, int> kinds;
  for (const Json& sound : sound_requests()) {
    for (int round = 0; round < 100; ++round) {
      std::string request = sound.dump();
      request.replace(random.below(static_cast<int>(request.size())), random.below(4),
                      scraps[random.below(scraps.size())]);
      ++kinds[text::parse_json(engine.reply_to(request)).begin().key()];
    }
  }
  using ::testing::Gt;
  using ::testing::Pair;
  EXPECT_THAT(kinds, ::testing::ElementsAre(Pair("answer", Gt(50)), Pair("error", Gt(50))));
}

}  // namespace
}  // namespace cardsmith::wasm
