// The game's commands, and the options that they share.
#pragma once

#include <functional>
#include <string_view>

#include "cardsmith/helani/numbered.hpp"
#include "command/chosen_deals.hpp"

namespace cardsmith::helani {

command::Command solve_command();
command::Command explain_command();
command::Command play_command();
command::Command deal_command();
command::Command judge_command();
command::Command submission_command();
command::Command package_command();

inline constexpr command::Option kOpponent{
    "--opponent", "greedy|perfect|none",
    "How Helani picks (default: greedy, the most expensive neighbour)"};
inline constexpr command::Option kTies{
    "--ties", "worst|first|last",
    "Which equally expensive card she takes (default: the worst for you)"};
inline constexpr command::Option kCountStart{"--count-start", "",
                                             "Count the start card's cost too"};
inline constexpr command::Option kHighestCost{
    "--max-cost", "M", "A numbered deal's costs run from 0 to M (default: 99)"};
inline constexpr command::Option kAllowTies{"--allow-ties", "",
                                            "Let a numbered deal have equal costs"};

inline constexpr const char* kDealNote =
    "A deal is the start and end cards on one line, then 13 costs from ace to king\n"
    "for each of diamonds, clubs, hearts and spades.";

Rules chosen_rules(const command::Arguments& arguments);

/// Refuses options that no deal can meet.
DealOptions deal_options(const command::Arguments& arguments);

/// A number names a deal only together with these options.
command::Numbers numbers_under(DealOptions options);

/// Visits the deal that --number names, or those chosen from a file.
void visit_deals(const command::Choice& choice,
                 const std::function<void(const command::Chosen<Deal>&)>& visit);

}  // namespace cardsmith::helani
