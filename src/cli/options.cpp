#include "cli/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <stdexcept>
#include <thread>

#include "cli/terminal.hpp"

namespace cardsmith::cli {

int jobs(const Arguments& arguments) {
  const std::uint64_t cores = std::max(1U, std::thread::hardware_concurrency());
  const std::uint64_t asked = arguments.number(kJobs, 1).value_or(cores);
  return static_cast<int>(std::min<std::uint64_t>(asked, std::numeric_limits<int>::max()));
}

clock::Rules clock_rules(const Arguments& arguments) {
  return arguments.choice<clock::Rules>(kRules);
}

helani::Rules helani_rules(const Arguments& arguments) {
  return {arguments.choice<helani::Opponent>(kOpponent), arguments.choice<helani::Ties>(kTies),
          arguments.has(kCountStart)};
}

helani::DealOptions deal_options(const Arguments& arguments) {
  helani::DealOptions options{.allow_ties = arguments.has(kAllowTies)};
  options.max_cost =
      static_cast<int>(arguments.number(kMaxCost, 0, helani::kMaxCost).value_or(options.max_cost));
  try {
    helani::numbered_deal(1, options);
  } catch (const std::invalid_argument& refusal) {
    throw UsageError(fmt::format("{} ({}, {})", refusal.what(), kAllowTies.name, kMaxCost.name));
  }
  return options;
}

batch::NumberRange number_range(const Arguments& arguments, std::string_view called) {
  constexpr std::uint64_t kShortEnoughToNote = 999'999'999;
  const std::optional<std::uint64_t> given = arguments.number(kNumber, 1);
  const batch::NumberRange range{given ? *given : 1 + std::random_device()() % kShortEnoughToNote,
                                 arguments.number(kCount, 1).value_or(1)};
  if (range.count - 1 > Arguments::kNoLimit - range.first) {
    throw UsageError(fmt::format("{} deals from {} would pass the last deal number, {}",
                                 range.count, range.first, Arguments::kNoLimit));
  }
  if (!given) report(fmt::format("{} {}", called, range.first));
  return range;
}

bool takes_numbered_deals(const Arguments& arguments, const Option& files) {
  arguments.forbid_together(files, kNumber);
  for (const Option& option : {kCount, kMaxCost, kAllowTies})
    arguments.require_with(option, kNumber);
  return arguments.has(kNumber);
}

}  // namespace cardsmith::cli
