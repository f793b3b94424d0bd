#include <fmt/format.h>

#include "cardsmith/clock/numbered.hpp"
#include "cardsmith/text/clock_writer.hpp"
#include "cardsmith/text/helani_writer.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace cardsmith::cli {
namespace {

constexpr Option kExposed{"--exposed", "N", "Keep only decks that expose exactly N cards"};
constexpr Option kWon{"--won", "", "Keep only decks that win"};

using AppendDeal = std::function<void(std::string&, std::uint64_t)>;

void print_all(const Arguments& arguments, const AppendDeal& append) {
  const int threads = jobs(arguments);
  const batch::NumberRange range = number_range(arguments);
  Progress progress("deals written", range.count);
  batch::map_numbers(range, threads, append, print, std::ref(progress));
}

/// The count of exposed cards asked for, if any.
std::optional<int> wanted_exposed(const Arguments& arguments, clock::Rules rules) {
  const auto exposed = arguments.number(kExposed, 0);
  if (!exposed) return arguments.has(kWon) ? std::optional(kCards) : std::nullopt;
  // Every game shows the four kings. Within three more cards some pile is still untouched, and a
  // draw from it shows the four cards of its rank.
  const std::uint64_t fewest = rules == clock::Rules::classic ? kSuits : 2 * kSuits;
  if (*exposed < fewest || *exposed > kCards) {
    throw UsageError(fmt::format("no deck exposes {} cards: these rules always expose {} to 52",
                                 *exposed, fewest));
  }
  if (arguments.has(kWon) && *exposed != kCards)
    throw UsageError("a deck that wins exposes all 52 cards");
  return static_cast<int>(*exposed);
}

void print_matching(const Arguments& arguments, clock::Rules rules, int exposed,
                    const AppendDeal& append) {
  // The rarest classic outcome comes once in 270,725 decks; some relaxed ones may never come.
  constexpr std::uint64_t kPatience = 6'000'000;
  const int threads = jobs(arguments);
  const batch::NumberRange range = number_range(arguments, "Searching from deal");
  Progress progress("deals tried", std::nullopt);
  std::uint64_t found = 0;
  std::uint64_t misses = 0;
  std::uint64_t last = 0;
  const auto matches = [&](std::uint64_t number) {
    return clock::solve(clock::numbered_deck(number), rules).exposed == exposed;
  };
  batch::search_numbers(range.first, threads, matches, [&](std::uint64_t number, bool match) {
    last = number;
    progress(number - range.first);
    if (!match) return ++misses < kPatience;
    std::string deal;
    append(deal, number);
    report(fmt::format("Deal number {}", number));
    print(deal);
    misses = 0;
    return ++found < range.count;
  });
  if (found < range.count) {
    throw std::runtime_error(fmt::format(
        "deals {} to {} hold only {} of the {} asked for, and {}", range.first, last, found,
        range.count,
        misses == kPatience ? "such decks are too rare to go on" : "there are no more numbers"));
  }
}

int deal_clock(const Arguments& arguments) {
  const bool json = arguments.has(kJson);
  const AppendDeal append = [json](std::string& out, std::uint64_t number) {
    const clock::Deck deck = clock::numbered_deck(number);
    json ? text::append_deal_json(out, deck, number) : text::append_deal(out, deck);
  };
  const clock::Rules rules = clock_rules(arguments);
  if (const auto exposed = wanted_exposed(arguments, rules)) {
    print_matching(arguments, rules, *exposed, append);
  } else {
    print_all(arguments, append);
  }
  if (!json) print("#\n");
  return kSuccess;
}

int deal_helani(const Arguments& arguments) {
  const bool json = arguments.has(kJson);
  print_all(arguments,
            [json, options = deal_options(arguments)](std::string& out, std::uint64_t number) {
              const helani::Deal deal = helani::numbered_deal(number, options);
              json ? text::append_deal_json(out, deal, number) : text::append_deal(out, deal);
            });
  return kSuccess;
}

}  // namespace

std::vector<Command> deal_commands() {
  return {{"clock",
           "deal",
           "Print numbered decks, the same as PySolFC's",
           {kNumber, kCount, kExposed, kWon, kRules, kJson, kJobs},
           {"cardsmith clock deal --number 12", "cardsmith clock deal --won --number 1 --count 3"},
           deal_clock},
          {"helani",
           "deal",
           "Print numbered deals",
           {kNumber, kCount, kMaxCost, kAllowTies, kJson, kJobs},
           {"cardsmith helani deal --number 1",
            "cardsmith helani deal --count 10 --max-cost 3 --allow-ties"},
           deal_helani}};
}

}  // namespace cardsmith::cli
