#include "draw/screen.hpp"

#include <gmock/gmock.h>

namespace cardsmith::draw {
namespace {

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

}  // namespace
}  // namespace cardsmith::draw
