#include "games/helani/commands/commands.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "command/rules_verb.hpp"
#include "games/helani/listing.hpp"
#include "games/helani/reader.hpp"
#include "judge/commands/starter_verb.hpp"

namespace cardsmith::helani {

using namespace command;

std::vector<command::Command> Listing::commands() {
  const std::vector<std::string> rules{
      "The pack lies in four rows, one for each suit, from ace to king. The edges wrap around, so "
      "every card has four neighbours. Every card has a cost.",
      "A path grows from the start card, one unused neighbour at a time. You and Helani take turns "
      "to add a card, until one of you adds the end card. You go first, and she always takes the "
      "most expensive neighbour. Make the path as cheap as you can, and then as short."};
  return {solve_command(),
          explain_command(),
          play_command(),
          deal_command(),
          judge::starter_command("helani", "Solution"),
          judge_command(),
          submission_command(),
          package_command(),
          command::rules_command("helani", rules)};
}

Rules chosen_rules(const Arguments& arguments) {
  return {arguments.choice<Opponent>(kOpponent), arguments.choice<Ties>(kTies),
          arguments.has(kCountStart)};
}

DealOptions deal_options(const Arguments& arguments) {
  DealOptions options{.allow_ties = arguments.has(kAllowTies)};
  options.max_cost =
      static_cast<int>(arguments.number(kHighestCost, 0, kMaxCost).value_or(options.max_cost));
  try {
    numbered_deal(1, options);
  } catch (const std::invalid_argument& refusal) {
    throw UsageError(
        fmt::format("{} ({}, {})", refusal.what(), kAllowTies.name, kHighestCost.name));
  }
  return options;
}

Numbers numbers_under(DealOptions options) {
  std::string words;
  if (options.max_cost != DealOptions().max_cost)
    words += fmt::format(" {} {}", kHighestCost.name, options.max_cost);
  if (options.allow_ties) words += fmt::format(" {}", kAllowTies.name);
  return {text::Numbering::own_64, words.empty() ? "" : " with" + words};
}

void visit_deals(const Choice& choice, const std::function<void(const Chosen<Deal>&)>& visit) {
  if (!choice.is_by_number()) return visit_file<Reader>(choice, visit);
  const DealOptions options = deal_options(choice.arguments);
  visit(chosen_by_number(choice.arguments, numbers_under(options), [&](DealNumber number) {
    return numbered_deal(number.value(), options);
  }));
}

}  // namespace cardsmith::helani
