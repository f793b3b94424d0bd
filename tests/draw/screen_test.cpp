#include "cardsmith/draw/screen.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "cardsmith/clock/numbered.hpp"
#include "cardsmith/draw/clock_text.hpp"
#include "cardsmith/draw/helani_grid.hpp"
#include "cardsmith/helani/numbered.hpp"

namespace cardsmith::draw {
namespace {

void expect_tidy(const Screen& screen) {
  std::istringstream lines(screen.text());
  for (std::string line; std::getline(lines, line);) {
    EXPECT_LE(line.size(), kColumns) << line;
    EXPECT_FALSE(line.ends_with(' ')) << line;
  }
}

TEST(Screen, WrapsAtSpacesAndDisarmsEscapes) {
  Screen screen(false);
  screen.paragraph(std::string(78, 'a') + " bc \x1B[2J");
  screen.paragraph(std::string(81, 'd'));
  EXPECT_EQ(screen.text(),
            std::string(78, 'a') + "\nbc \uFFFD[2J\n" + std::string(80, 'd') + "\nd\n");
}

TEST(Screen, ColourTakesNoColumns) {
  Screen screen(true);
  screen.put(1, "a", Tone::bold);
  screen.put(4, "b");
  EXPECT_EQ(screen.text(), " \x1B[1ma\x1B[0m  b");
}

TEST(Screen, EveryClockExplanationFits) {
  for (std::uint64_t number = 1; number <= 300; ++number) {
    const clock::Deck deck = clock::numbered_deck(number);
    Screen screen(false);
    show_explanation(screen, deck, clock::trace(deck, static_cast<clock::Rules>(number % 2)));
    expect_tidy(screen);
  }
}

TEST(Screen, AGridOfFiveDigitCostsFitsWhateverThePath) {
  for (std::uint64_t number = 1; number <= 100; ++number) {
    helani::Game game(helani::numbered_deal(number, {.max_cost = 99'999}));
    while (game.status() == helani::Status::playing) game.play(game.picks().last());
    Screen screen(false);
    show_grid(screen, game);
    expect_tidy(screen);
  }
}

}  // namespace
}  // namespace cardsmith::draw
