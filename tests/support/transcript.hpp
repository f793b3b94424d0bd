// Stored output, so that a change of wording or layout shows as a diff.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "support/shell.hpp"

namespace cardsmith::testing {

/// A transcript's first line is "$ " and a command; the rest is all that the command prints.
inline void expect_transcript(const std::string& name) {
  const std::string stored = project_file("tests/cli/transcripts/" + name + ".txt");
  const std::size_t end = stored.find('\n');
  const Ran ran = Shell().run("exec 2>&1\n" + stored.substr(2, end - 2));
  EXPECT_EQ(ran.status, 0) << name;
  EXPECT_EQ(ran.out, stored.substr(end + 1)) << name;
}

}  // namespace cardsmith::testing
