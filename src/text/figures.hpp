// Scores and measured chances, as they are reported.
#pragma once

#include <cstdint>
#include <string>

namespace cardsmith::text {

/// To two places and rounded down, so that only a full score shows as 100.
std::string score_text(double score);

/// How often something happened, and a 95% confidence interval for its chance.
struct Estimate {
  std::uint64_t count = 0;
  double rate = 0;
  double low = 0;
  double high = 0;
};

/// The interval is Wilson's, which stays sound for rare and unseen outcomes. Requires trials > 0.
Estimate estimate(std::uint64_t hits, std::uint64_t trials);

}  // namespace cardsmith::text
