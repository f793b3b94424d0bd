// What a run's searches may use.
#pragma once

#include <cstdint>

namespace cardsmith::parallel {

struct Resources {
  static constexpr std::uint64_t kLeastMegabytes = 32;

  int jobs = 1;
  /// For the whole program.
  std::uint64_t megabytes = 2048;
  /// For each search.
  std::uint64_t positions = 2'000'000'000;
};

}  // namespace cardsmith::parallel
