// The compatibility promise. The files beside this one were recorded with the release that they
// name. If this fails, the change is wrong, not the record: add files, and never edit one.
#include <gtest/gtest.h>

#include <regex>

#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

/// What later releases print besides: the fields that were added to a failure's JSON, and to a
/// mistake's.
std::string without_additions(const std::string& output) {
  const std::regex added(
      R"(,"verdict":"[a-z-]+","diagnosis":null,"causes":\[\]\},"other_failures":\[\],"warnings":"")");
  return std::regex_replace(std::regex_replace(output, added, "}"), std::regex(R"("luck",)"), "");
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
  const Shell shell;
  std::filesystem::create_symlink(project_path("tests/released/stored_1_1"),
                                  shell.folder() / "stored");
  const Ran ran = shell.run(R"(set -o pipefail; export LC_ALL=C
    # Without the fields that later releases put at the end of a row of JSON.
    cardsmith() { command cardsmith "$@" | sed -E 's/,("game":.*|"number":"[ms0-9]+")\}$/}/'; }
    sed -n 's/^\$ //p' | while IFS= read -r command; do
      echo "\$ $command"
      eval "$command" < /dev/null || echo "status $?"
    done)",
                            record);
  EXPECT_EQ(without_additions(ran.out), record);
}

TEST(Released, CommandsPrintWhatTheyDid) { expect_as_recorded("commands_1_0.txt"); }

TEST(Released, ThePatiencesPrintAndReadWhatTheyDid) { expect_as_recorded("commands_1_1.txt"); }

TEST(Released, TheLibraryAnswersAsItDid) {
  for (const std::string program : {"library_1_0", "library_1_1"})
    EXPECT_EQ(Shell().run(program).out, project_file("tests/released/" + program + ".txt"));
}

}  // namespace
}  // namespace cardsmith::testing
