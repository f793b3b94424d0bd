#include "text/figures.hpp"

#include <gtest/gtest.h>

namespace cardsmith::text {
namespace {

TEST(Estimate, HasWilsonsInterval) {
  EXPECT_NEAR(estimate(50, 100).low, 0.4038, 1e-4);
  EXPECT_NEAR(estimate(0, 10).high, 0.2775, 1e-4);
  EXPECT_EQ(estimate(0, 10).low, 0);
}

}  // namespace
}  // namespace cardsmith::text
