#include "games/helani/commands/commands.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "games/helani/listing.hpp"
#include "games/helani/reader.hpp"
#include "judge/commands/starter_verb.hpp"

namespace cardsmith::helani {

using namespace command;

std::vector<command::Command> Listing::commands() {
  return {solve_command(),
          explain_command(),
          play_command(),
          deal_command(),
          judge::starter_command("helani", "Solution"),
          judge_command(),
          submission_command(),
          package_command()};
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
