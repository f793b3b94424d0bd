#include <fmt/format.h>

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

int run_deal(const Arguments& arguments) {
  const bool json = arguments.has(kJson);
  const auto order = arguments.choice<Order>(kOrder);
  const AppendDeal append = [=](std::string& out, DealNumber number) {
    const Deck deck(numbered_pack(number));
    json ? append_deal_json(out, deck, number) : append_deal(out, deck, order);
  };
  const Rules rules = chosen_rules(arguments);
  if (const auto exposed = wanted_exposed(arguments, rules)) {
    const auto matches = [&](DealNumber number) {
      return solve(Deck(numbered_pack(number)), rules).exposed == exposed;
    };
    print_matching(arguments, jobs(arguments), matches, append);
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
          {kNumber, kCount, kExposed, kWon, kOrder.excluding(kJson), kRules, kJson, kJobs},
          {"cardsmith clock deal --number 12", "cardsmith clock deal --won --number 1 --count 3"},
          run_deal};
}

}  // namespace cardsmith::clock
