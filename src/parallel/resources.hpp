// What a run's searches may use.
#pragma once

#include <cstdint>
#include <optional>

namespace cardsmith::parallel {

struct Resources {
  static constexpr std::uint64_t kLeastMegabytes = 32;

  int jobs = 1;
  /// For the whole program.
  std::uint64_t megabytes = 2048;
  /// For each search, if not the library's default.
  std::optional<std::uint64_t> positions = {};
  /// Told of the positions of a long search as it goes, on its thread.
  void (*on_search)(std::uint64_t more_positions) = nullptr;
};

}  // namespace cardsmith::parallel
