#include "judge/quoting.hpp"

#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cardsmith::judge {
namespace {

TEST(Quoting, EscapesWhatATerminalWouldObey) {
  EXPECT_EQ(escaped("\x1B[2J\u009B\r\u2660"), "\\x1B[2J\\x9B\\x0D\u2660");
  EXPECT_THAT(shell_command({"a.py", "", "it's"}), ::testing::HasSubstr(R"(a.py '' 'it'\''s')"));
}

TEST(Quoting, GivesAShellTheSameWordsWithoutTheirControlCodes) {
  const std::string word = "a\x1B[2J\u009B'\n\u2660";
  const std::string command = shell_command({"printf", "%s", word});
  EXPECT_EQ(command.find_first_of("\x1B\x9B"), std::string::npos);
  EXPECT_EQ(testing::Shell().run(command).out, word);
}

}  // namespace
}  // namespace cardsmith::judge
