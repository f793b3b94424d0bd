#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/clock/numbered.hpp"
#include "command/deal_verb.hpp"
#include "games/clock/commands/commands.hpp"
#include "games/clock/json.hpp"
#include "games/clock/writer.hpp"

namespace cardsmith::clock {
namespace {

using namespace command;

constexpr Option kExposed{"--exposed", "N", "Keep only decks that expose exactly N cards"};
constexpr Option kWon{"--won", "", "Keep only decks that win"};

/// The count of exposed cards asked for, if any.
std::optional<int> wanted_exposed(const Arguments& arguments, Rules rules) {
  const auto exposed = arguments.number(kExposed, 0);
  if (!exposed) return arguments.has(kWon) ? std::optional(kCards) : std::nullopt;
  // Every game shows the four kings. Within three more cards some pile is still untouched, and a
  // draw from it shows the four cards of its rank.
  const std::uint64_t fewest = rules == Rules::classic ? kSuits : 2 * kSuits;
  if (*exposed < fewest || *exposed > kCards) {
    throw UsageError(fmt::format("no deck exposes {} cards: these rules always expose {} to 52",
                                 *exposed, fewest));
  }
  if (arguments.has(kWon) && *exposed != kCards)
    throw UsageError("a deck that wins exposes all 52 cards");
  return static_cast<int>(*exposed);
}

void print_matching(const Arguments& arguments, Rules rules, int exposed,
                    const AppendDeal& append) {
  // The rarest classic outcome comes once in 270,725 decks; some relaxed ones may never come.
  constexpr std::uint64_t kPatience = 6'000'000;
  const int threads = jobs(arguments);
  const parallel::NumberRange range = given_or_any_range(arguments, text::Numbering::pysol);
  if (!arguments.has(kNumber)) report("Searching from deal " + range.first.to_string());
  const DealNumber::Value remaining = range.first.last().value() - range.first.value() + 1;
  const parallel::NumberRange onwards{
      range.first, static_cast<std::uint64_t>(std::min<DealNumber::Value>(remaining, UINT64_MAX))};
  Progress progress("deals tried", std::nullopt);
  std::uint64_t found = 0;
  std::uint64_t misses = 0;
  std::uint64_t tried = 0;
  const auto matches = [&](DealNumber number) {
    return solve(Deck(numbered_pack(number)), rules).exposed == exposed;
  };
  parallel::search_numbers(onwards, threads, matches, [&](DealNumber number, bool match) {
    progress(tried++);
    if (!match) return ++misses < kPatience;
    std::string deal;
    append(deal, number);
    report(Numbers().title(number));
    print(deal);
    misses = 0;
    return ++found < range.count;
  });
  if (found < range.count) {
    throw std::runtime_error(fmt::format(
        "deals {} to {} hold only {} of the {} asked for, and {}", range.first.to_string(),
        (range.first + (tried - 1)).to_string(), found, range.count,
        misses == kPatience ? "such decks are too rare, so the search stopped"
                            : "there are no more numbers"));
  }
}

int run_deal(const Arguments& arguments) {
  const bool json = arguments.has(kJson);
  const AppendDeal append = [json](std::string& out, DealNumber number) {
    const Deck deck(numbered_pack(number));
    json ? append_deal_json(out, deck, number) : append_deal(out, deck);
  };
  const Rules rules = chosen_rules(arguments);
  if (const auto exposed = wanted_exposed(arguments, rules)) {
    print_matching(arguments, rules, *exposed, append);
  } else {
    print_deals(arguments, {}, append);
  }
  if (!json) print("#\n");
  return kSuccess;
}

}  // namespace

Command deal_command() {
  return {"deal",
          "Print numbered decks, the same as PySolFC's",
          {kNumber, kCount, kExposed, kWon, kRules, kJson, kJobs},
          {"cardsmith clock deal --number 12", "cardsmith clock deal --won --number 1 --count 3"},
          run_deal};
}

}  // namespace cardsmith::clock
