#include "text/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cardsmith::text {

std::string score_text(double score) {
  const double hundredths = std::floor(score * 100 + 1e-9);
  return fmt::format("{:.2f}", std::min(hundredths, score < 100 ? 9999.0 : 10000.0) / 100);
}

Estimate estimate(std::uint64_t hits, std::uint64_t trials) {
  constexpr double kZ = 1.959963984540054;
  if (trials == 0) return {0, 0, 0, 1};
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(hits);
  const double centre = (k + kZ * kZ / 2) / (n + kZ * kZ);
  const double reach = kZ * std::sqrt(k * (n - k) / n + kZ * kZ / 4) / (n + kZ * kZ);
  return {hits, k / n, hits == 0 ? 0 : centre - reach, hits == trials ? 1 : centre + reach};
}

}  // namespace cardsmith::text
