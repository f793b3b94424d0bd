#include "command/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <thread>

#include "command/terminal.hpp"

namespace cardsmith::command {

int jobs(const Arguments& arguments) {
  const std::uint64_t cores = std::max(1U, std::thread::hardware_concurrency());
  const std::uint64_t asked = arguments.number(kJobs, 1).value_or(cores);
  return static_cast<int>(std::min<std::uint64_t>(asked, std::numeric_limits<int>::max()));
}

parallel::NumberRange number_range(const Arguments& arguments, std::string_view called) {
  constexpr std::uint64_t kShortEnoughToNote = 999'999'999;
  const std::optional<std::uint64_t> given = arguments.number(kNumber, 1);
  const parallel::NumberRange range{
      given ? *given : 1 + std::random_device()() % kShortEnoughToNote,
      arguments.number(kCount, 1).value_or(1)};
  if (range.count - 1 > Arguments::kNoLimit - range.first) {
    throw UsageError(fmt::format("{} deals from {} would go past the last deal number, {}",
                                 range.count, range.first, Arguments::kNoLimit));
  }
  if (!given) report(fmt::format("{} {}", called, range.first));
  return range;
}

std::uint64_t seed_or_any(const Arguments& arguments, const Option& seed) {
  if (const auto given = arguments.number(seed, 0)) return *given;
  const std::uint64_t picked = std::random_device()();
  report(fmt::format("Seed {}", picked));
  return picked;
}

}  // namespace cardsmith::command
