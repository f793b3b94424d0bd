// A real game whose cards are named as they turn up, against the same deal with every card known.
#include "games/patience/web/sitting.hpp"

#include <gmock/gmock.h>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/patience/hindsight.hpp"
#include "games/patience/line.hpp"
#include "games/patience/web/coach.hpp"
#include "games/patience/writer.hpp"
#include "support/patiences.hpp"
#include "support/shell.hpp"

namespace cardsmith::patience {
namespace {

using games::Json;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::string text_of_sight(const Sight& sight) {
  std::string board;
  append_board(board, sight);
  return board;
}

/// Names each card that waits, as the true deal has it.
void name_cards(Json& request, const Rules& rules, const Pile& true_places) {
  const Sitting waiting(rules, request);
  const Pile places = waiting.places();
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (waiting.to_name().contains(places[i]))
      request["named"].get_ref<std::string&>() +=
          fmt::format(" {}:{}", i + 1, rank_first(true_places[i]));
  }
}

TEST(Sitting, KnowsWhatAPlayerOfTheWholeDealHasSeen) {
  Random random(1);
  for (const char* const name : {"golf", "tripeaks", "pyramid", "klondike", "canfield", "spider"}) {
    const auto is_it = [&](const Listing& each) { return each.name == name; };
    const Rules& rules =
        *std::find_if(games::patiences().begin(), games::patiences().end(), is_it)->usual().rules;
    const Sitting whole(rules, {{"deal", {{"number", "7"}}}, {"moves", ""}});
    Game game = whole.game;
    Json request{{"deal", {{"text", text_of_sight(Sight(game))}}}, {"named", ""}, {"moves", ""}};
    for (int turn = 0; turn < 25 && !game.legal_moves().empty(); ++turn) {
      game.play(game.legal_moves().at(random.below(static_cast<int>(game.legal_moves().size()))));
      request["moves"] = line_in_words(whole.game, game.history());
      name_cards(request, rules, whole.places());
      const Sitting real(rules, request);
      ASSERT_TRUE(real.to_name().empty()) << request;
      ASSERT_EQ(text_of_sight(real.sight()), text_of_sight(Sight(game))) << request;
    }
    const Sitting real(rules, request);
    const std::vector<Turn> wanted = turns_of(game, whole.unknown_at_first());
    const std::vector<Turn> found = turns_of(real.game, real.unknown_at_first());
    for (std::size_t turn = 0; turn < wanted.size(); ++turn)
      EXPECT_EQ(text_of_sight(found.at(turn).sight), text_of_sight(wanted[turn].sight))
          << name << turn;
  }
}

Sitting unseen(const char* named, const char* moves) {
  return {klondike::rules(3),
          {{"deal", {{"text", testing::project_file("examples/unseen.txt")}}},
           {"named", named},
           {"moves", moves}}};
}

TEST(Sitting, RefusesWhatNoPlayerCouldHaveDone) {
  using Refusal = std::invalid_argument;
  EXPECT_THAT([] { unseen("", "AS-home draw"); }, ThrowsMessage<Refusal>(HasSubstr("was named")));
  EXPECT_THAT([] { unseen("1:8D", ""); }, ThrowsMessage<Refusal>(HasSubstr("8D is not among")));
  for (const char* const named : {"0:2C", "53:2C", "2C", "1:X"})
    EXPECT_THAT([&] { unseen(named, ""); }, ThrowsMessage<Refusal>(HasSubstr("does not name")));
  EXPECT_THAT([] { answer_solve(unseen("", ""), {}); },
              ThrowsMessage<Refusal>(HasSubstr("unknown")));
}

TEST(Sitting, ACorrectedCardMayTurnUpElsewhere) {
  const Sitting sitting = unseen("25:2C 29:8D", "AS-home");
  EXPECT_THAT(text_of_sight(sitting.sight()), HasSubstr("\n2C\n?? JD\n?? 8D\n"));
  EXPECT_THAT(text_of_sight(unseen("25:JD", "").sight()), HasSubstr("\nJD\n?? 8D\n"));
}

TEST(LongAdvice, TheReviewTellsAWastedDrawFromTheAdvisedMove) {
  const auto weigh = [](const char* move) {
    const Json request{
        {"deal", {{"number", "2"}}}, {"moves", "AC draw"}, {"undone", move}, {"isLast", true}};
    return answer_weigh({golf::rules(golf::Variant::classic), request}, request);
  };
  const Json wasted = weigh("draw");
  EXPECT_EQ(wasted["isBadPlay"], true);
  EXPECT_EQ(wasted["turnsUp"], true);
  const Json advised = weigh(wasted["advised"]["move"].get<std::string>().c_str());
  EXPECT_EQ(advised["isBadPlay"], false);
  EXPECT_EQ(advised["turnsUp"], false);
  EXPECT_NEAR(advised["ending"], advised["taken"]["chance"], 0.1);
  EXPECT_GT(advised["taken"]["chance"], wasted["taken"]["chance"]);
}

}  // namespace
}  // namespace cardsmith::patience
