#include "judge/quoting.hpp"

#include <gmock/gmock.h>

namespace cardsmith::judge {
namespace {

TEST(Quoting, EscapesWhatATerminalWouldObey) {
  EXPECT_EQ(escaped("\x1B[2J\u009B\r\u2660"), "\\x1B[2J\\x9B\\x0D\u2660");
  EXPECT_THAT(shell_command({"a.py", "", "it's"}), ::testing::HasSubstr(R"(a.py '' 'it'\''s')"));
}

}  // namespace
}  // namespace cardsmith::judge
