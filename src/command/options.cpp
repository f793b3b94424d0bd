#include "command/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <stdexcept>
#include <thread>

#include "cardsmith/cards/lower_case.hpp"
#include "command/status_line.hpp"
#include "command/terminal.hpp"

namespace cardsmith::command {

bool is_rules_file(std::string_view word) { return in_lower_case(word).ends_with(".toml"); }

int jobs(const Arguments& arguments) {
  const std::uint64_t cores = std::max(1U, std::thread::hardware_concurrency());
  const std::uint64_t asked = arguments.number(kJobs, 1).value_or(cores);
  return static_cast<int>(std::min<std::uint64_t>(asked, std::numeric_limits<int>::max()));
}

parallel::Resources resources(const Arguments& arguments) {
  constexpr std::uint64_t kMillion = 1'000'000;
  constexpr std::uint64_t kMost = 1'000'000'000;
  parallel::Resources given{.jobs = jobs(arguments), .on_search = count_positions};
  if (const auto megabytes =
          arguments.number(kMemoryLimit, parallel::Resources::kLeastMegabytes, kMost))
    given.megabytes = *megabytes;
  if (const auto millions = arguments.number(kEffort, 1, kMost))
    given.positions = *millions * kMillion;
  return given;
}

parallel::NumberRange given_or_any_range(const Arguments& arguments,
                                         text::Numbering numbering) try {
  constexpr std::uint64_t kShortEnoughToNote = 999'999'999;
  const std::optional<std::string> given = arguments.text(kNumber);
  const DealNumber first =
      given ? deal_number(*given, numbering) : 1 + std::random_device()() % kShortEnoughToNote;
  const std::uint64_t count = arguments.number(kCount, 1).value_or(1);
  const DealNumber last = last_like(first, numbering);
  if (count - 1 > last.value() - first.value()) {
    throw UsageError(fmt::format("{} deals from {} would go past the last deal number, {}", count,
                                 first.to_string(), last.to_string()));
  }
  return {first, count};
} catch (const std::invalid_argument& refusal) {
  throw UsageError(fmt::format("{}: {}", kNumber.name, refusal.what()));
}

parallel::NumberRange number_range(const Arguments& arguments, const Numbers& numbers) {
  const parallel::NumberRange range = given_or_any_range(arguments, numbers.numbering);
  if (!arguments.has(kNumber)) report(numbers.title(range.first));
  return range;
}

std::uint64_t seed_or_any(const Arguments& arguments, const Option& seed) {
  if (const auto given = arguments.number(seed, 0)) return *given;
  const std::uint64_t picked = std::random_device()();
  report(fmt::format("Seed {}", picked));
  return picked;
}

}  // namespace cardsmith::command
