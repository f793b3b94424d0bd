#include "command/deal_verb.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "command/status_line.hpp"

namespace cardsmith::command {

void print_deals(const Arguments& arguments, const Numbers& numbers, const AppendDeal& append,
                 std::string_view between) {
  const int threads = jobs(arguments);
  const parallel::NumberRange range = number_range(arguments, numbers);
  Progress progress("deals written", range.count);
  const auto append_apart = [&](std::string& out, DealNumber number) {
    if (number != range.first) out += between;
    append(out, number);
  };
  parallel::map_numbers(range, threads, append_apart, print, std::ref(progress));
}

void print_matching(const Arguments& arguments, int threads,
                    const std::function<bool(DealNumber)>& matches, const AppendDeal& append,
                    std::string_view between) {
  // Clock's rarest classic outcome comes once in 270,725 decks; some relaxed ones may never come.
  constexpr std::uint64_t kMostMisses = 6'000'000;
  const parallel::NumberRange range = given_or_any_range(arguments, text::Numbering::pysol);
  if (!arguments.has(kNumber)) report("Searching from deal " + range.first.to_string());
  const DealNumber::Value remaining = range.first.last().value() - range.first.value() + 1;
  const parallel::NumberRange onwards{
      range.first, static_cast<std::uint64_t>(std::min<DealNumber::Value>(remaining, UINT64_MAX))};
  Progress progress("deals tried", std::nullopt);
  std::uint64_t found = 0;
  std::uint64_t misses = 0;
  std::uint64_t tried = 0;
  const auto visit = [&](DealNumber number, bool match) {
    ++tried;
    if (!match) return ++misses < kMostMisses;
    std::string deal(found > 0 ? between : "");
    append(deal, number);
    report(Numbers().title(number));
    print(deal);
    misses = 0;
    return ++found < range.count;
  };
  parallel::search_numbers(onwards, threads, matches, visit, [&](std::uint64_t done) {
    print("");
    progress(done);
  });
  if (found < range.count) {
    throw std::runtime_error(fmt::format(
        "deals {} to {} hold only {} of the {} asked for, and {}", range.first.to_string(),
        (range.first + (tried - 1)).to_string(), found, range.count,
        misses == kMostMisses ? "such decks are too rare, so the search stopped"
                              : "there are no more numbers"));
  }
}

}  // namespace cardsmith::command
