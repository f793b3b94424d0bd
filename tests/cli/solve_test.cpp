#include <gmock/gmock.h>

#include "support/shell.hpp"

namespace cardsmith::testing {
namespace {

TEST(Solve, AnswersBothSamples) {
  const Shell shell;
  EXPECT_EQ(shell.run("cardsmith clock solve examples/clock.txt").out, "44,KD\n");
  EXPECT_EQ(shell.run("cardsmith helani solve examples/helani.txt").out, "4 67\nD10 S10 H10 H9\n");
}

}  // namespace
}  // namespace cardsmith::testing
