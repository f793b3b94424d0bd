#include <gmock/gmock.h>

#include <string>

#include "cardsmith/clock/numbered.hpp"
#include "cardsmith/draw/clock_svg.hpp"
#include "cardsmith/draw/helani_svg.hpp"
#include "cardsmith/text/history.hpp"
#include "support/shell.hpp"

namespace cardsmith::draw {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

helani::Game solo_from_ace_of_diamonds(std::string_view picks) {
  helani::Deal::Costs costs{};
  costs.fill(helani::kMaxCost);
  helani::Game game({Card(), Card(Suit::hearts, Rank::seven), costs}, {helani::Opponent::none});
  text::play_history(game, picks);
  return game;
}

/// The title and the kinds of element, as an XML parser finds them.
std::string parsed(const std::string& svg) {
  const auto ran = testing::Shell().run(R"(python3 -X utf8 -c '
import sys, xml.etree.ElementTree as xml
root = xml.parse(sys.stdin.buffer).getroot()
print(root[0].text)
print(*sorted({each.tag.split("}")[1] for each in root.iter()}))')",
                                        svg);
  return ran.out + ran.err;
}

TEST(Svg, KeepsAHostileTitleAsText) {
  const std::string title = "</title><script>a&b</script>]]>\x01\x1B\n\xFF\xED\xA0\x80\xEF\xBF\xBF";
  const std::string expected = "</title><script>a&b</script>]]>\uFFFD\uFFFD ÿí\u00A0€\uFFFD\n";
  const clock::Deck deck = clock::numbered_deck(1);
  EXPECT_EQ(parsed(clock_svg(deck, clock::trace(deck), title)),
            expected + "circle desc path polygon polyline rect svg text title\n");
  EXPECT_EQ(parsed(helani_svg(solo_from_ace_of_diamonds("D2"), title)),
            expected + "desc path polygon polyline rect svg text title\n");
}

TEST(Svg, CutsALongTitleOnThePageButNotInTheFile) {
  const std::string title(5000, 'W');
  const std::string svg = helani_svg(solo_from_ace_of_diamonds(""), title);
  EXPECT_THAT(svg, HasSubstr("<title>" + title + "</title>"));
  EXPECT_EQ(occurrences(svg, "W</text>"), 2);
  EXPECT_EQ(occurrences(svg, "W\u2026</text>"), 1);
}

TEST(Svg, DrawsAWrappingStepAtBothEdges) {
  const auto tabs = [](std::string_view picks) {
    return occurrences(helani_svg(solo_from_ace_of_diamonds(picks), ""), "stroke-dasharray") - 1;
  };
  EXPECT_EQ(tabs("D2 C2 CA"), 0);
  EXPECT_EQ(tabs("DK"), 2);
  EXPECT_EQ(tabs("DK SK SA"), 6);
  EXPECT_EQ(tabs("SA S2 D2"), 4);
}

TEST(Svg, DrawsAnArrowForEachPileInALoopAndShadesWhatIsHidden) {
  for (std::uint64_t number = 1; number <= 200; ++number) {
    const clock::Deck deck = clock::numbered_deck(number);
    const clock::Trace trace = clock::trace(deck);
    const std::string svg = clock_svg(deck, trace, "");
    std::size_t in_loops = 0;
    for (const auto& loop : trace.loops) in_loops += loop.size();
    EXPECT_EQ(occurrences(svg, "<polygon"), in_loops) << number;
    EXPECT_EQ(occurrences(svg, "#d6d2c8"), kCards - trace.result.exposed) << number;
    EXPECT_THAT(svg, Not(HasSubstr("nan"))) << number;
  }
}

}  // namespace
}  // namespace cardsmith::draw
