#include <gmock/gmock.h>

#include <string>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/helani/numbered.hpp"
#include "games/helani/diagram.hpp"
#include "games/helani/grid_text.hpp"
#include "games/helani/history.hpp"
#include "support/pictures.hpp"

namespace cardsmith::helani {
namespace {

using ::testing::HasSubstr;
using testing::occurrences;

Game solo_from_ace_of_diamonds(std::string_view picks) {
  Deal::Costs costs{};
  costs.fill(kMaxCost);
  Game game({Card(), Card(Suit::hearts, Rank::seven), costs}, {Opponent::none});
  play_history(game, picks);
  return game;
}

TEST(HelaniDiagram, KeepsAHostileTitleAsText) {
  EXPECT_EQ(testing::parsed_svg(diagram(solo_from_ace_of_diamonds("D2"), {testing::kHostileTitle})),
            std::string(testing::kHostileTitleShown) +
                "desc path polygon polyline rect svg text title\n");
}

TEST(HelaniDiagram, CutsALongTitleOnThePageButNotInTheFile) {
  const std::string title(5000, 'W');
  const std::string svg = diagram(solo_from_ace_of_diamonds(""), {title});
  EXPECT_THAT(svg, HasSubstr("<title>" + title + "</title>"));
  EXPECT_EQ(occurrences(svg, "W</text>"), 2);
  EXPECT_EQ(occurrences(svg, "W\u2026</text>"), 1);
}

TEST(HelaniDiagram, DrawsAWrappingStepAtBothEdges) {
  const auto tabs = [](std::string_view picks) {
    return occurrences(diagram(solo_from_ace_of_diamonds(picks), {}), "stroke-dasharray") - 1;
  };
  EXPECT_EQ(tabs("D2 C2 CA"), 0);
  EXPECT_EQ(tabs("DK"), 2);
  EXPECT_EQ(tabs("DK SK SA"), 6);
  EXPECT_EQ(tabs("SA S2 D2"), 4);
}

TEST(HelaniGrid, ShowsFiveDigitCostsAndFitsWhateverThePath) {
  for (std::uint64_t number = 1; number <= 100; ++number) {
    Game game(numbered_deal(number, {.max_cost = 99'999}));
    while (game.status() == Status::playing) game.play(game.picks().last());
    draw::Screen screen(false);
    show_grid(screen, game);
    testing::expect_tidy(screen);
    for (const Card card : CardSet::pack()) {
      ASSERT_THAT(screen.text(), HasSubstr(suit_first(card)));
      ASSERT_THAT(screen.text(), HasSubstr(std::to_string(game.deal().cost(card))));
    }
  }
}

}  // namespace
}  // namespace cardsmith::helani
