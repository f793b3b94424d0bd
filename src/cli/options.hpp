// The options that several commands share, and what they mean.
#pragma once

#include "batch/numbers.hpp"
#include "cardsmith/clock/play.hpp"
#include "cardsmith/helani/numbered.hpp"
#include "cli/command.hpp"

namespace cardsmith::cli {

inline constexpr Option kJson{"--json", "", "Print one JSON object a line"};
inline constexpr Option kJobs{"--jobs", "N", "Threads to use (default: all cores)"};
inline constexpr Option kNumber{"--number", "N", "Take the deal with this number"};
inline constexpr Option kCount{"--count", "K", "Take K numbered deals, from --number up"};

inline constexpr Option kRules{"--rules", "classic|relaxed",
                               "Relaxed allows one draw after the fourth king (default: classic)"};

inline constexpr Option kOpponent{"--opponent", "greedy|perfect|none",
                                  "How Helani picks (default: greedy, the dearest neighbour)"};
inline constexpr Option kTies{"--ties", "worst|first|last",
                              "Which equally dear card she takes (default: the worst for you)"};
inline constexpr Option kCountStart{"--count-start", "", "Count the start card's cost too"};
inline constexpr Option kMaxCost{"--max-cost", "M",
                                 "A numbered deal's costs run from 0 to M (default: 99)"};
inline constexpr Option kAllowTies{"--allow-ties", "", "Let a numbered deal have equal costs"};

inline constexpr std::string_view kDeckNote =
    "A deck is 52 cards, such as TS, listed from the bottom: the last is dealt first.";
inline constexpr std::string_view kDealNote =
    "A deal is the start and end cards on one line, then 13 costs from ace to king\n"
    "for each of diamonds, clubs, hearts and spades.";

int jobs(const Arguments& arguments);
clock::Rules clock_rules(const Arguments& arguments);
helani::Rules helani_rules(const Arguments& arguments);

/// Refuses options that no deal can meet.
helani::DealOptions deal_options(const Arguments& arguments);

/// --number and --count. With no --number it chooses one, and reports which.
batch::NumberRange number_range(const Arguments& arguments,
                                std::string_view called = "Deal number");

/// For a command that reads `files` or numbered deals: whether it was given numbers. Refuses both
/// at once, and the options of numbered deals without --number.
bool takes_numbered_deals(const Arguments& arguments, const Option& files);

}  // namespace cardsmith::cli
