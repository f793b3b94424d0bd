#include "games/clock/diagram.hpp"

#include <gmock/gmock.h>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/numbered.hpp"
#include "games/clock/explanation_text.hpp"
#include "support/pictures.hpp"

namespace cardsmith::clock {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using testing::occurrences;

TEST(ClockDiagram, KeepsAHostileTitleAsText) {
  const Deck deck = numbered_deck(1);
  EXPECT_EQ(testing::parsed_svg(diagram(deck, trace(deck), {testing::kHostileTitle})),
            std::string(testing::kHostileTitleShown) +
                "circle desc path polygon polyline rect svg text title\n");
}

TEST(ClockDiagram, DrawsAnArrowForEachPileThatDecidesAndShadesWhatIsHidden) {
  for (std::uint64_t number = 1; number <= 200; ++number) {
    const Deck deck = numbered_deck(number);
    const Trace story = trace(deck);
    const std::string svg = diagram(deck, story, {});
    std::size_t in_loops = 0;
    for (const auto& loop : story.loops) in_loops += loop.size();
    EXPECT_EQ(occurrences(svg, "<polygon"), story.result.won() ? 12 : in_loops) << number;
    EXPECT_EQ(occurrences(svg, "#d6d2c8"), kCards - story.result.exposed) << number;
    EXPECT_THAT(svg, Not(HasSubstr("nan"))) << number;
  }
}

TEST(ClockExplanation, ShowsEveryCardAndFitsTheScreen) {
  for (std::uint64_t number = 1; number <= 300; ++number) {
    const Deck deck = numbered_deck(number);
    draw::Screen screen(false);
    show_explanation(screen, deck, trace(deck, static_cast<Rules>(number % 2)));
    testing::expect_tidy(screen);
    // Once in its pile, and once among the moves or the cards left face down.
    for (const Card card : deck.cards()) ASSERT_GE(occurrences(screen.text(), rank_first(card)), 2);
  }
}

}  // namespace
}  // namespace cardsmith::clock
