// The compatibility promise. The files beside this one were recorded with the release that they
// name. If this fails, the change is wrong, not the record: add files, and never edit one.
#include <gtest/gtest.h>

#include <regex>

#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

/// What later releases print besides: the fields that were added to a failure's JSON.
std::string without_additions(const std::string& output) {
  const std::regex added(
      R"(,"verdict":"[a-z-]+","diagnosis":null,"causes":\[\]\},"other_failures":\[\],"warnings":"")");
  return std::regex_replace(output, added, "}");
}

/// What was recorded wrongly: Helani's package held public tests, whatever its seed.
std::string without_corrections(const std::string& record) {
  return std::regex_replace(record, std::regex(R"(\$ cardsmith helani package q --seed 2.*\n.*\n)"),
                            "");
}

/// Each "$ " line is a command. Its standard output follows, then its status unless that is 0.
void expect_as_recorded(const std::string& name) {
  const std::string record = without_corrections(project_file("tests/released/" + name));
  ASSERT_TRUE(record.starts_with("$ "));
  const Ran ran = Shell().run(R"(set -o pipefail
    sed -n 's/^\$ //p' | while IFS= read -r command; do
      echo "\$ $command"
      eval "$command" < /dev/null || echo "status $?"
    done)",
                              record);
  EXPECT_EQ(without_additions(ran.out), record);
}

TEST(Released, CommandsPrintWhatTheyDid) { expect_as_recorded("commands_1_0.txt"); }

TEST(Released, TheLibraryAnswersAsItDid) {
  EXPECT_EQ(Shell().run("library_1_0").out, project_file("tests/released/library_1_0.txt"));
}

}  // namespace
}  // namespace cardsmith::testing
